#include "game/screens/notice_board.hpp"

namespace fh::game {
namespace {

constexpr double event_s = 10;

}  // namespace

NoticeBoard::NoticeBoard(Desk& desk, ui::Panel& column, const Snapshot& snapshot,
                         const Visit& visit)
    : desk_(desk) {
    start_afresh(snapshot);
    // Painting an icon allocates, which a frame in play must not.
    for (const BuildingKind& kind : snapshot.rules->buildings) std::ignore = desk.icon(kind.name);
    for (std::size_t i = 0; i < slips_.size(); ++i) {
        Slip& slip = slips_[i];
        slip.button = &column.add<ui::PushButton>(
            {.finish = ui::Finish::Token,
             .on_click = [&slip, visit] { visit(slip.place, slip.building); }},
            {.name = i < most_alerts ? fmt::format("alert/{}", i)
                                     : fmt::format("event/{}", i - most_alerts),
             .x = ui::Align::Start});
        auto& row =
            slip.button->add<ui::Panel>({.flow = ui::Flow::Row, .padding = {5, 1}, .gap = 5});
        slip.icon = &row.add<ui::Icon>({desk.icon("alert"), {20, 20}});
        slip.words = &row.add<ui::Label>({.style = {.size = 14}, .lines = 3});
    }
}

void NoticeBoard::start_afresh(const Snapshot& snapshot) {
    last_serial_ = snapshot.events.empty() ? 0 : snapshot.events.back().serial;
    for (Slip& slip : slips_) slip.until_s = 0;
}

void NoticeBoard::show(Slip& slip, const Notice& notice, const Snapshot& snapshot) {
    const BuildingView* building = snapshot.find(notice.building);
    const std::string_view subject =
        building ? std::string_view(snapshot.kind_of(*building).name) : "people";
    slip.icon->look.image = desk_.icon(notice.severity == Severity::News ? subject : "alert");
    slip.words->set(notice.text);
    slip.words->set_colour(notice.severity == Severity::Danger ? ui::colours::red_ink
                                                               : ui::colours::ink);
    slip.place = notice.place;
    slip.building = notice.building;
}

void NoticeBoard::update(const Snapshot& snapshot, bool beside_goal) {
    const double now_s = slips_.front().button->interface().seconds();
    for (const Notice& event : snapshot.events) {
        if (event.serial <= last_serial_) continue;
        last_serial_ = event.serial;
        Slip& slip = slips_[most_alerts + event.serial % most_events];
        show(slip, event, snapshot);
        slip.until_s = now_s + event_s;
    }
    for (std::size_t i = 0; i < slips_.size(); ++i) {
        const bool alerting =
            i < std::min(most_alerts, snapshot.alerts.size()) &&
            (!beside_goal || (i == 0 && snapshot.alerts[i].severity != Severity::News));
        if (alerting) show(slips_[i], snapshot.alerts[i], snapshot);
        slips_[i].button->visible = alerting || now_s < slips_[i].until_s;
    }
}

}  // namespace fh::game
