#include "engine/store/diff.hpp"

namespace fh {

std::string Difference::path() const {
    const bool is_dotted = !field.empty() && field.front() != '[';
    return table + (id.empty() ? "" : '[' + id + ']') + (is_dotted ? "." : "") + field;
}

void Differences::note(std::string a, std::string b) {
    if (++count_ > most_kept_) return;
    const auto join = [](auto turning, auto end) {
        std::string text;
        for (; turning != end; ++turning) {
            if (turning->name.empty()) {
                text += '[' + turning->id + ']';
            } else {
                text.append(text.empty() ? "" : ".").append(turning->name);
            }
        }
        return text;
    };
    Difference& found = kept_.emplace_back(Difference{.a = std::move(a), .b = std::move(b)});
    const auto item = std::ranges::find(way_, std::string_view(), &Turning::name);
    if (item == way_.end()) {
        found.field = join(way_.begin(), way_.end());
    } else {
        found.table = join(way_.begin(), item);
        found.id = item->id;
        found.field = join(item + 1, way_.end());
    }
    if (found.table.empty()) {
        found.table = root_;
    } else if (naming_ == Naming::Prefixed) {
        found.table = std::string(root_) + '.' + found.table;
    }
}

}  // namespace fh
