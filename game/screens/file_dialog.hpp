#pragma once

#include "engine/ui/text_field.hpp"
#include "game/screens/desk.hpp"
#include "game/screens/dialog.hpp"

namespace fh::game {

/// Walks the folders to one file, by clicks or by a typed path. They are read beside the frames.
class FileDialog : public Dialog {
public:
    struct Options {
        std::string_view title;
        std::string_view note;  ///< Says which files are listed.
        bool (*lists)(const Path& file) = nullptr;
        std::function<void(const Path& file)> on_choose;
    };

    FileDialog(Desk& desk, ui::Panel& layer, const Options& options);

    /// Call each frame.
    void update();

    struct Listing {
        Path path;
        bool is_file = false;
        std::vector<Path> folders;
        std::vector<Path> files;
    };

private:
    void go_to(const Path& path);
    void go_to_typed();
    void show(const Listing& listing);
    void add_row(const Path& path, std::string_view icon, Colour tint);

    Desk& desk_;
    Options options_;
    Path folder_;
    ui::TextField* typed_ = nullptr;
    ui::ScrollList* list_ = nullptr;
    ui::Label* note_ = nullptr;
    Errand<Result<Listing>> listing_;
};

}  // namespace fh::game
