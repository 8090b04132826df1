#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/colour.hpp"
#include "engine/core/files.hpp"

namespace fh {

struct DocumentNode;
struct DocumentState;

/// A place in a Document, which must outlive it. Reading never fails on the spot: the first
/// mistake is kept for Document::finish() and a harmless value is returned, so that a reader runs
/// from top to bottom.
class Value {
public:
    /// A key of this table. Asking for one makes it a known key; reading an absent one without a
    /// fallback is a mistake.
    [[nodiscard]] Value operator[](std::string_view key) const;
    [[nodiscard]] bool exists() const { return node_ != nullptr; }
    [[nodiscard]] const std::string& key() const { return key_; }

    /// "'items.toml': line 7"
    [[nodiscard]] const std::string& place() const;
    [[nodiscard]] int line() const;

    [[nodiscard]] bool is_table() const;
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] bool is_text() const;
    [[nodiscard]] bool is_flag() const;
    /// Whatever it is, much as it was written. This does not count as reading what it holds.
    [[nodiscard]] std::string written() const;
    /// The same, but text comes without its quotes.
    [[nodiscard]] std::string unquoted() const;

    [[nodiscard]] int integer(int low, int high) const;
    [[nodiscard]] float number(float low, float high) const;
    [[nodiscard]] double real(double low, double high) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::string text() const;
    /// Written "#rrggbb".
    [[nodiscard]] Colour colour() const;
    /// The index of this text among `names`. `kind` words the mistake: "unknown item 'wod'".
    [[nodiscard]] int choice(std::string_view kind, std::span<const std::string_view> names) const;
    /// The same for this value's key, as in `cost = { wood = 4 }`.
    [[nodiscard]] int key_choice(std::string_view kind,
                                 std::span<const std::string_view> names) const;

    [[nodiscard]] int integer_or(int fallback, int low, int high) const;
    [[nodiscard]] float number_or(float fallback, float low, float high) const;
    [[nodiscard]] bool flag_or(bool fallback) const;
    [[nodiscard]] std::string text_or(std::string_view fallback) const;
    [[nodiscard]] Colour colour_or(Colour fallback) const;

    /// The items of an array or the entries of a table, in the order written; none if absent.
    [[nodiscard]] std::vector<Value> children() const;
    /// The items of an array that must have exactly `count`. Always returns that many.
    [[nodiscard]] std::vector<Value> items(std::size_t count) const;

    /// Records a mistake of the reader's own finding, at this value's file and line.
    void reject(std::string_view cause) const;
    /// The same for a table that lacks something, unless a misspelt key in it explains that.
    void reject_for_lack(std::string_view cause) const;
    /// What it holds is for another reader, so none of that is a mistake here.
    void leave_unread() const;

private:
    friend class Document;
    Value(DocumentState* state, DocumentNode* node, const DocumentNode* parent, std::string key);

    template <class T>
    const T* expect(std::string_view description) const;
    [[nodiscard]] int index_of(std::string_view word, std::string_view kind,
                               std::span<const std::string_view> names) const;

    DocumentState* state_;
    DocumentNode* node_;
    const DocumentNode* parent_;
    std::string key_;
};

/// Checked TOML: every mistake names its file and line, and a key that nobody read is a mistake.
class Document {
public:
    /// Later files are laid over earlier ones: tables merge key by key, other values replace.
    [[nodiscard]] static Result<Document> load(std::span<const Path> files);
    [[nodiscard]] static Result<Document> load(const Path& file) { return load({&file, 1}); }

    [[nodiscard]] Value root() const;
    [[nodiscard]] Value operator[](std::string_view key) const { return root()[key]; }

    /// Leaves to another reader all the keys at the top that this one has not asked for.
    void leave_other_keys() const;
    /// Call when everything is read; use nothing that was read unless it succeeds.
    [[nodiscard]] Result<> finish() const;

private:
    std::shared_ptr<DocumentState> state_;
};

/// The `name` of each record, for Value::choice(). Borrows the records' strings.
template <class Records>
[[nodiscard]] std::vector<std::string_view> names_of(const Records& records) {
    std::vector<std::string_view> names;
    names.reserve(records.size());
    for (const auto& record : records) names.emplace_back(record.name);
    return names;
}

}  // namespace fh
