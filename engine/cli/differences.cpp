#include "engine/cli/differences.hpp"

#include <algorithm>

#include "engine/core/parsing.hpp"
#include "engine/core/words.hpp"

namespace fh::cli {
namespace {

constexpr std::ptrdiff_t listed_of_a_table = 8;

Report::Cell id_of(const Difference& difference) {
    if (difference.id.empty()) return nullptr;
    const Result<std::int64_t> number =
        parse_whole(difference.id, 0, std::numeric_limits<std::int64_t>::max());
    return number ? Report::Cell(*number) : difference.id;
}

void list_for_people(const Differences& found, Report& report) {
    const std::vector<Difference>& kept = found.kept();
    for (auto first = kept.begin(); first != kept.end();) {
        const auto last = std::find_if(first, kept.end(), [&](const Difference& other) {
            return other.table != first->table;
        });
        for (const Difference& listed : std::span(first, std::min(last - first, listed_of_a_table)))
            report.say(
                "", on_one_line(fmt::format("  {}: {} | {}", listed.path(), listed.a, listed.b)));
        if (last - first > listed_of_a_table)
            report.say("", fmt::format("  and {} more in {}", last - first - listed_of_a_table,
                                       first->table));
        first = last;
    }
    if (found.count() > kept.size())
        report.say("", fmt::format("  and {} more after those", found.count() - kept.size()));
}

}  // namespace

void describe_differences(const Differences& found, Report& report) {
    Report::Rows rows;
    for (const Difference& difference : found.kept()) {
        rows.push_back({{"table", difference.table},
                        {"id", id_of(difference)},
                        {"field", difference.field},
                        {"a", difference.a},
                        {"b", difference.b}});
    }
    list_for_people(found, report);
    report.set("difference_count", found.count());
    report.set("differences", std::move(rows));
    report.check_failed |= !found.empty();
}

}  // namespace fh::cli
