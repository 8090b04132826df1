#pragma once

#include <memory>

#include "engine/cli/report.hpp"
#include "engine/content/packs.hpp"
#include "engine/core/jobs.hpp"
#include "engine/evidence/picture_settings.hpp"
#include "engine/evidence/subject.hpp"

// All that a game gives the engine in return for its commands. docs/library.md shows how.
namespace fh::cli {

struct ShowOptions {
    Packs packs;
    PictureOptions picture;
    Pacing pacing = Pacing::OwnThread;
    bool has_player = true;  ///< With nobody playing, no file is ever written.
    bool autoplay = false;
    /// Set for a scenario. Whatever the game saves goes here, and it leaves nothing to chance.
    Path sandbox;
};

/// What a SOURCE holds.
class OpenedSource {
public:
    virtual ~OpenedSource() = default;

    /// nullptr for a menu, or for land on which no game has been started.
    [[nodiscard]] virtual Playthrough* playthrough() = 0;
    /// What `info` prints: by default the `tick`, and the `hash` of the state.
    [[nodiscard]] virtual Report describe(std::string_view name);
    /// Hands what it holds to an application, and is then of no more use. Any thread may call it.
    [[nodiscard]] virtual Result<std::unique_ptr<Subject>> show(const ShowOptions& options) = 0;
};

class GameDefinition {
public:
    struct Identity {
        std::string title;    ///< Of its window and its reports.
        std::string program;  ///< As it is typed.
        std::string version;
        std::string about;  ///< A line for --help.
        ViewNames views;    ///< At least one. They last as long as the program.
    };

    explicit GameDefinition(Identity given) : identity(std::move(given)) {}
    virtual ~GameDefinition() = default;

    /// A world file, "scene:NAME", or nothing for however the game begins; see trace_source().
    /// Any thread may call it. Errors name the source and the cause.
    [[nodiscard]] virtual Result<std::unique_ptr<OpenedSource>> open(std::string_view source,
                                                                     const Packs& packs,
                                                                     Progress* progress) const = 0;
    /// Reads the game's part of a scenario file without laying anything out, so that every mistake
    /// is found before a long run begins. `file` is that of an Origin::Kind::Layout.
    [[nodiscard]] virtual Result<> vet_layout(const Path& file, const Packs& packs) const = 0;
    [[nodiscard]] virtual Result<Vocabulary> vocabulary(const Packs& packs) const = 0;

    const Identity identity;
};

}  // namespace fh::cli
