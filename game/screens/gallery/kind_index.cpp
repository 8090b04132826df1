#include "game/screens/gallery/kind_index.hpp"

#include <numeric>

#include "engine/ui/interface.hpp"
#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

std::string keywords_of(const Exhibit& exhibit) {
    std::string words = fmt::format("{}\n{}", exhibit.label, exhibit_groups[exhibit.group].label);
    if (exhibit.creature) {
        const CreatureKind& kind = exhibit.creature->kind;
        words += fmt::format("\n{}", role_names[static_cast<int>(kind.role)]);
        for (const std::string& biome : kind.biomes)
            words += fmt::format("\n{}", label_for(biome).view());
    }
    return lower_case(std::move(words));
}

}  // namespace

KindIndex::KindIndex(ui::Panel& parent, std::span<const Exhibit> exhibits,
                     std::function<void(int)> on_choose)
    : card_(parent.add<ui::Panel>(
          {.skin = &parent.interface().theme().card, .padding = {20, 18}, .gap = 6},
          {.name = "index_card", .width = 230, .x = ui::Align::Start})),
      sorted_(exhibits.size()) {
    for (const Exhibit& exhibit : exhibits) keywords_.push_back(keywords_of(exhibit));
    std::iota(sorted_.begin(), sorted_.end(), 0);
    std::ranges::stable_sort(sorted_, {}, [this](int i) { return std::string_view(keywords_[i]); });

    const auto choose = [this, on_choose = std::move(on_choose)](int entry) {
        if (entry >= list_->count) return;
        set_open(false);
        on_choose(found_[entry]);
    };
    search_ = &card_.add<ui::TextField>(
        {.on_change = [this] { narrow(); }, .on_enter = [choose] { choose(0); }},
        {.name = "search", .tip = "Type part of a name, a group, a role or a biome."});
    const auto entry = [this, exhibits](int i) -> ui::ChoiceList::Entry {
        return {exhibits[found_[i]].label, found_[i] == chosen};
    };
    list_ = &card_.add<ui::ChoiceList>(
        {.prefix = "kind/", .rows = 10, .entry = entry, .on_click = choose});
    tally_ = &card_.add<ui::Label>({.style = ui::styles::note, .centred = true}, {.name = "tally"});
    narrow();
    card_.visible = false;
}

void KindIndex::set_open(bool open) {
    card_.visible = open;
    card_.interface().focus(open ? search_ : nullptr);
}

void KindIndex::narrow() {
    const std::string wanted = lower_case(search_->words());
    found_ = sorted_;
    std::erase_if(found_, [&](int i) { return keywords_[i].find(wanted) == std::string::npos; });
    // Enter takes the first, so a name that begins so comes before one that merely has it, and
    // that before a biome.
    std::ranges::stable_partition(
        found_, [&](int i) { return keywords_[i].find(wanted) < keywords_[i].find('\n'); });
    std::ranges::stable_partition(found_, [&](int i) { return keywords_[i].starts_with(wanted); });
    list_->count = static_cast<int>(found_.size());
    list_->scroll_to(0);
    tally_->set(ui::Phrase("{} of {}", found_.size(), sorted_.size()));
}

}  // namespace fh::game
