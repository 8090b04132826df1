#pragma once

#include "engine/evidence/evidence.hpp"
#include "engine/evidence/script.hpp"

namespace fh::evidence {

/// The folder of one scenario in a report: its pictures, and then all the rest.
class Dossier {
public:
    struct Places {
        Path folder;
        Path approved;  ///< Holds the scenario's approved pictures.
        Path against;   ///< Its folder in another report, if there is one to compare with.
    };

    /// What is done about approved pictures.
    enum class Approving : std::uint8_t {
        Compare,
        Require,  ///< A capture that has none fails.
        Replace,
        Ignore,  ///< The run shows something else than the scenario as it is written.
    };

    /// `evidence` outlives it.
    Dossier(Places places, Evidence& evidence, Approving approving)
        : places_(std::move(places)), evidence_(evidence), approving_(approving) {}

    /// A CaptureKeeper. The size, the quality and the kind of device choose the approved picture.
    [[nodiscard]] Result<> keep(CaptureRecord& record, const Picture& picture,
                                const actions::Capture* asked, std::string_view quality);
    /// Writes the contact sheet, the events, the frame times, the status and `evidence.json`. With
    /// Replace, if no gate has failed, the captures first become the approved pictures.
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
    /// Deals with the approved pictures that no capture was compared with.
    void account_for_others();
    [[nodiscard]] std::string ending_for(Size size, std::string_view quality) const;
    [[nodiscard]] Result<> write(const std::string& name, const Picture& picture) const;

    Places places_;
    Evidence& evidence_;
    Approving approving_;
    std::vector<Approval> approvals_;
    std::vector<Picture> thumbnails_;
};

}  // namespace fh::evidence
