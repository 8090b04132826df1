#include "engine/cli/differences.hpp"

#include <algorithm>

#include "engine/core/parsing.hpp"
#include "engine/core/words.hpp"

namespace fh::cli {
namespace {

constexpr std::size_t most_for_people = 25;

Report::Cell id_of(const Difference& difference) {
    if (difference.id.empty()) return nullptr;
    const Result<std::int64_t> number =
        parse_whole(difference.id, 0, std::numeric_limits<std::int64_t>::max());
    return number ? Report::Cell(*number) : difference.id;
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
        if (rows.size() > most_for_people) continue;
        report.say("", on_one_line(fmt::format("  {}: {} | {}", difference.path(), difference.a,
                                               difference.b)));
    }
    if (const std::size_t listed = std::min(rows.size(), most_for_people); found.count() > listed)
        report.say(
            "", fmt::format("  and {} more; --json lists {}", found.count() - listed, rows.size()));
    report.set("difference_count", found.count());
    report.set("differences", std::move(rows));
    report.check_failed |= !found.empty();
}

}  // namespace fh::cli
