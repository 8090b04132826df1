#include "engine/content/document.hpp"

#include <algorithm>
#include <charconv>

#include "engine/content/document_tree.hpp"
#include "engine/core/parsing.hpp"
#include "engine/core/words.hpp"

namespace fh {

struct DocumentState {
    DocumentNode root;
    std::optional<std::string> mistake;
    /// The table that lacked a key, if that was the mistake. A misspelt key there is the cause.
    const DocumentNode* lacking = nullptr;
};

namespace {

bool holds_table(const DocumentNode& node) {
    return std::holds_alternative<DocumentNode::Table>(node.value);
}

DocumentNode* find_child(DocumentNode& table, std::string_view key) {
    const auto found = std::ranges::find(table.children, key, &DocumentNode::key);
    return found == table.children.end() ? nullptr : &*found;
}

void lay_over(DocumentNode& under, DocumentNode over) {
    if (!holds_table(under) || !holds_table(over)) {
        under = std::move(over);
        return;
    }
    for (DocumentNode& child : over.children) {
        if (DocumentNode* same = find_child(under, child.key)) {
            lay_over(*same, std::move(child));
        } else {
            under.children.push_back(std::move(child));
        }
    }
}

void mark_read(DocumentNode& node) {
    node.was_read = true;
    for (DocumentNode& child : node.children) mark_read(child);
}

std::string as_written(const DocumentNode& node) {
    const auto of_value = [&]<class Held>(const Held& held) -> std::string {
        if constexpr (std::same_as<Held, std::string>) {
            return '"' + held + '"';
        } else if constexpr (std::is_arithmetic_v<Held>) {
            return fmt::format("{}", held);
        } else if constexpr (std::same_as<Held, DocumentNode::Date>) {
            return "a date";
        } else {
            std::string items;
            for (const DocumentNode& child : node.children) {
                items += fmt::format("{}{}{}", items.empty() ? "" : ", ",
                                     holds_table(node) ? child.key + " = " : "", as_written(child));
            }
            return holds_table(node) ? "{ " + items + " }" : '[' + items + ']';
        }
    };
    return std::visit(of_value, node.value);
}

std::optional<std::string> find_unread_key(const DocumentNode& node, bool descend) {
    for (const DocumentNode& child : node.children) {
        if (!child.was_read) {
            const std::vector<std::string_view> known(node.keys_asked.begin(),
                                                      node.keys_asked.end());
            return fmt::format("{}: {}", child.place, unknown_word("key", child.key, known));
        }
        if (!descend) continue;
        if (auto mistake = find_unread_key(child, true)) return mistake;
    }
    return std::nullopt;
}

}  // namespace

Value::Value(DocumentState* state, DocumentNode* node, const DocumentNode* parent, std::string key)
    : state_(state), node_(node), parent_(parent), key_(std::move(key)) {
    if (node_) node_->was_read = true;
}

template <class T>
const T* Value::expect(std::string_view description) const {
    if (!node_) {
        if (!state_->mistake) state_->lacking = parent_;
        reject(fmt::format("'{}' is missing; it should be {}", key_, description));
        return nullptr;
    }
    const T* held = std::get_if<T>(&node_->value);
    if (!held) reject(fmt::format("'{}' should be {}", key_, description));
    return held;
}

void Value::reject(std::string_view cause) const {
    if (!state_->mistake) state_->mistake = fmt::format("{}: {}", place(), cause);
}

void Value::reject_for_lack(std::string_view cause) const {
    if (!state_->mistake && is_table()) state_->lacking = node_;
    reject(cause);
}

void Value::leave_unread() const {
    if (node_) mark_read(*node_);
}

const std::string& Value::place() const {
    return (node_ ? node_ : parent_)->place;
}

int Value::line() const {
    return (node_ ? node_ : parent_)->line;
}

bool Value::is_table() const {
    return node_ && holds_table(*node_);
}

bool Value::is_list() const {
    return node_ && std::holds_alternative<DocumentNode::Array>(node_->value);
}

bool Value::is_text() const {
    return node_ && std::holds_alternative<std::string>(node_->value);
}

bool Value::is_flag() const {
    return node_ && std::holds_alternative<bool>(node_->value);
}

std::string Value::written() const {
    return node_ ? as_written(*node_) : "";
}

std::string Value::unquoted() const {
    return is_text() ? text() : written();
}

Value Value::operator[](std::string_view key) const {
    if (!node_ || !expect<DocumentNode::Table>("a table"))
        return {state_, nullptr, parent_, fmt::format("{}.{}", key_, key)};
    if (std::ranges::count(node_->keys_asked, key) == 0) node_->keys_asked.emplace_back(key);
    return {state_, find_child(*node_, key), node_, std::string(key)};
}

int Value::integer(int low, int high) const {
    const std::string wanted = fmt::format("a whole number from {} to {}", low, high);
    const auto* held = expect<std::int64_t>(wanted);
    if (held && *held >= low && *held <= high) return static_cast<int>(*held);
    if (held) reject(fmt::format("'{}' is {}, but should be {}", key_, *held, wanted));
    return low;
}

double Value::real(double low, double high) const {
    const std::string wanted = fmt::format("a number from {:g} to {:g}", low, high);
    const auto* whole = node_ ? std::get_if<std::int64_t>(&node_->value) : nullptr;
    const double* fraction = whole ? nullptr : expect<double>(wanted);
    if (!whole && !fraction) return low;
    const double held = whole ? static_cast<double>(*whole) : *fraction;
    // As floats, since a limit such as 0.1F is not the 0.1 that is written.
    if (static_cast<float>(held) >= static_cast<float>(low) &&
        static_cast<float>(held) <= static_cast<float>(high))
        return held;
    reject(fmt::format("'{}' is {}, but should be {}", key_, held, wanted));
    return low;
}

float Value::number(float low, float high) const {
    return static_cast<float>(real(low, high));
}

bool Value::flag() const {
    const bool* held = expect<bool>("true or false");
    return held && *held;
}

std::string Value::text() const {
    const auto* held = expect<std::string>("text in quotes");
    return held ? *held : std::string();
}

Colour Value::colour() const {
    const std::string written = text();
    if (written.size() == 7 && written[0] == '#') {
        std::uint32_t hex = 0;
        const char* end = written.data() + written.size();
        if (std::from_chars(written.data() + 1, end, hex, 16).ptr == end) return rgb(hex);
    }
    reject(fmt::format("'{}' should be a colour such as \"#62a940\"", key_));
    return no_tint;
}

int Value::index_of(std::string_view word, std::string_view kind,
                    std::span<const std::string_view> names) const {
    const Result<int> index = parse_word(kind, word, names);
    if (!index) reject(index.error().message);
    return index.value_or(0);
}

int Value::choice(std::string_view kind, std::span<const std::string_view> names) const {
    return index_of(text(), kind, names);
}

int Value::key_choice(std::string_view kind, std::span<const std::string_view> names) const {
    // Keys are exact, as in all TOML, or a table could hold one name twice.
    if (std::ranges::count(names, key_) == 0) reject(unknown_word(kind, key_, names));
    return index_of(key_, kind, names);
}

int Value::integer_or(int fallback, int low, int high) const {
    return exists() ? integer(low, high) : fallback;
}

float Value::number_or(float fallback, float low, float high) const {
    return exists() ? number(low, high) : fallback;
}

bool Value::flag_or(bool fallback) const {
    return exists() ? flag() : fallback;
}

std::string Value::text_or(std::string_view fallback) const {
    return exists() ? text() : std::string(fallback);
}

Colour Value::colour_or(Colour fallback) const {
    return exists() ? colour() : fallback;
}

std::vector<Value> Value::children() const {
    std::vector<Value> values;
    if (!node_ || (!holds_table(*node_) && !expect<DocumentNode::Array>("a list or a table")))
        return values;
    for (DocumentNode& child : node_->children)
        values.push_back({state_, &child, node_, child.key});
    return values;
}

std::vector<Value> Value::items(std::size_t count) const {
    const std::string wanted = fmt::format("a list of {}", count);
    std::vector<Value> values;
    if (expect<DocumentNode::Array>(wanted)) values = children();
    if (values.size() != count) reject(fmt::format("'{}' should be {}", key_, wanted));
    values.resize(count, {state_, nullptr, parent_, key_});
    return values;
}

Result<Document> Document::load(std::span<const Path> files) {
    Document document;
    document.state_ = std::make_shared<DocumentState>();
    for (const Path& file : files) {
        FH_LET(tree, parse_toml(file));
        document.state_->root.place = tree.place;
        lay_over(document.state_->root, std::move(tree));
    }
    return document;
}

Value Document::root() const {
    return {state_.get(), &state_->root, &state_->root, ""};
}

void Document::leave_other_keys() const {
    for (DocumentNode& child : state_->root.children) {
        if (!child.was_read) mark_read(child);
    }
}

Result<> Document::finish() const {
    std::optional<std::string> mistake;
    if (state_->lacking) mistake = find_unread_key(*state_->lacking, false);
    if (!mistake) mistake = state_->mistake;
    if (!mistake) mistake = find_unread_key(state_->root, true);
    if (mistake) return fail(ErrorCode::Invalid, "{}", *mistake);
    return {};
}

}  // namespace fh
