#pragma once

#include "engine/cli/showing.hpp"
#include "engine/loop/desync.hpp"

namespace fh::cli {

/// One side of `desync`, as it is written: "view=flat,threads=4,save-every=500".
struct SetUpChoice {
    std::optional<int> view;
    int threads = 0;  ///< 0 for every core.
    Tick draw_every = 50;
    Tick save_every = 0;

    [[nodiscard]] static Result<SetUpChoice> parse(std::string_view text, ViewNames views);
    [[nodiscard]] std::string words(ViewNames views) const;
};

/// Opens a SOURCE in that way. With `from`, the game is first rewound to that tick.
[[nodiscard]] Result<std::unique_ptr<SetUp>> open_set_up(const SetUpChoice& choice,
                                                         const std::string& source,
                                                         std::optional<Tick> from,
                                                         const Common& common);

}  // namespace fh::cli
