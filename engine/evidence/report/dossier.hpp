#pragma once

#include "engine/evidence/evidence.hpp"
#include "engine/evidence/script.hpp"

namespace fh::evidence {

/// The folder of one scenario in a report: its pictures, and then all the rest.
class Dossier {
public:
    struct Places {
        Path folder;
        Path approved;  ///< Holds the scenario's approved pictures. Empty to compare with none.
        Path against;   ///< Its folder in another report, if there is one to compare with.
    };

    /// `evidence` outlives it. With `approving`, the approved pictures are about to be replaced.
    Dossier(Places places, Evidence& evidence, bool approving)
        : places_(std::move(places)), evidence_(evidence), approving_(approving) {}

    /// A CaptureKeeper. The size, the quality and the kind of device choose the approved picture.
    [[nodiscard]] Result<> keep(CaptureRecord& record, const Picture& picture,
                                const actions::Capture* asked, std::string_view quality);
    /// Writes the contact sheet, the events, the frame times, the status and `evidence.json`. If
    /// approving, and no gate has failed, the captures first become the approved pictures.
    [[nodiscard]] Result<> finish();

    /// Removes what an earlier dossier wrote there, and nothing else.
    static void clear(const Path& folder);

private:
    struct Approval {
        std::size_t capture = 0;
        Path file;
        Tolerance tolerance;
    };

    [[nodiscard]] Result<Comparison> compare(const Picture& picture, const Picture& other,
                                             int levels, const std::string& stem);
    [[nodiscard]] Result<> judge(CaptureRecord& record, const Picture& picture,
                                 const Approval& approval);
    [[nodiscard]] Result<> approve();
    [[nodiscard]] Result<> write(const std::string& name, const Picture& picture) const;

    Places places_;
    Evidence& evidence_;
    bool approving_;
    std::vector<Approval> approvals_;
    std::vector<Picture> thumbnails_;
};

}  // namespace fh::evidence
