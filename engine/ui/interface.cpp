#include "engine/ui/interface.hpp"

#include "engine/ui/tooltip.hpp"

namespace fh::ui {
namespace {

constexpr double tooltip_delay_s = 0.4;
constexpr std::size_t reserved_quads = 8192;
/// From 1280x720 up, the interface keeps its share of the window. Below that it keeps its pixels,
/// until the least size no longer fits.
constexpr float usual_share_of_least = 0.75F;

}  // namespace

Result<std::unique_ptr<Interface>> Interface::make() {
    std::vector<Font> fonts;
    for (const Typeface face : {Typeface::Plain, Typeface::Bold, Typeface::Title}) {
        FH_LET(font, open_typeface(face));
        fonts.push_back(std::move(font));
    }
    return std::make_unique<Interface>(std::move(fonts));
}

Interface::Interface(std::vector<Font> fonts)
    : atlas_(canvas_atlas_size, 1),
      theme_(paint_theme(atlas_)),
      fonts_(std::move(fonts)),
      root_(std::make_unique<Panel>(*this, Panel::Options{.flow = Flow::Layers})),
      above_root_(std::make_unique<Panel>(*this, Panel::Options{.flow = Flow::Layers})),
      tooltip_(&above_root_->add<Tooltip>({}, {.name = "tooltip"})) {}

Interface::~Interface() = default;

Widget* Interface::find(std::string_view name) {
    Widget* found = nullptr;
    for (Panel* layer : {root_.get(), above_root_.get()}) {
        layer->for_each_visible([&](Widget& widget) {
            if (widget.slot.name == name) found = &widget;
        });
    }
    return found;
}

const Image& Interface::image(std::string_view name) {
    const auto found = images_.find(name);
    return found != images_.end() ? found->second : images_[std::string(name)];
}

const Image& Interface::paint_image(std::string_view name, const Picture& picture) {
    Image& painted = images_[std::string(name)];
    painted.paint(atlas_, picture);
    return painted;
}

Text Interface::make_text(const TextStyle& style) {
    return {fonts_[static_cast<std::size_t>(style.face)], atlas_, style.size};
}

void Interface::begin_frame(Size window, float elapsed_s) {
    const glm::vec2 pixels(std::max(window.width, 1), std::max(window.height, 1));
    const float fitting = std::min(pixels.x / least_size.x, pixels.y / least_size.y);
    scale_ = std::max(std::min(fitting, 1.0F), fitting * usual_share_of_least);
    size_ = pixels / scale_;
    seconds_ += elapsed_s;
}

void Interface::lay_out(Widget& layer) const {
    layer.measure(size_.x);
    layer.arrange({{}, size_});
}

void Interface::update_tooltip() {
    tooltip_->visible = false;
    if (pressed_ || seconds_ - hovered_since_s_ < tooltip_delay_s) return;
    if (hovered_ && !hovered_->slot.tip.empty())
        tooltip_->show(hovered_->slot.tip, hovered_->area());
}

void Interface::draw(Canvas& canvas) {
    lay_out(*root_);
    point_at(pointer_pixel_);
    update_tooltip();
    lay_out(*above_root_);

    canvas.atlas = &atlas_;
    canvas.quads.reserve(reserved_quads);
    Painter painter(canvas.quads, atlas_, scale_, {{}, size_});
    root_->draw(painter);
    above_root_->draw(painter);
}

}  // namespace fh::ui
