#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/core/handle.hpp"
#include "engine/core/result.hpp"
#include "engine/store/fields.hpp"

namespace fh {

/// Records in one dense array, named by handles. The order in which slots are reused is saved, so
/// a loaded game hands out the same ids. add() may move every record: borrow pointers briefly.
template <class T, class Tag = T>
class Pool {
public:
    using Id = Handle<Tag>;

    Id add(T value) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(slots_.size()));
            slots_.emplace_back();
            generations_.push_back(0);
        }
        const std::uint32_t slot = free_.back();
        free_.pop_back();
        slots_[slot] = std::move(value);
        return {slot, ++generations_[slot]};
    }

    void remove(Id id) {
        (*this)[id] = {};
        ++generations_[id.slot];
        free_.push_back(id.slot);
    }

    [[nodiscard]] bool contains(Id id) const {
        return id.slot < slots_.size() && generations_[id.slot] == id.generation && in_use(id.slot);
    }
    [[nodiscard]] T* find(Id id) { return contains(id) ? &slots_[id.slot] : nullptr; }
    [[nodiscard]] const T* find(Id id) const { return contains(id) ? &slots_[id.slot] : nullptr; }

    T& operator[](Id id) {
        FH_ASSERT(contains(id));
        return slots_[id.slot];
    }
    const T& operator[](Id id) const {
        FH_ASSERT(contains(id));
        return slots_[id.slot];
    }

    [[nodiscard]] std::size_t size() const { return slots_.size() - free_.size(); }
    /// The size for an array that is indexed by slot.
    [[nodiscard]] std::size_t slot_count() const { return slots_.size(); }

    /// It names nothing if the slot is unused.
    [[nodiscard]] Id id_in_slot(std::uint32_t slot) const {
        return {slot, slot < generations_.size() ? generations_[slot] : 0};
    }

    /// Walks in id order: `for (auto [id, villager] : villagers)`. Removing meanwhile is safe.
    template <class Owner>
    struct Iterator {
        Owner* pool;
        std::uint32_t slot;

        auto operator*() const {
            auto& record = pool->slots_[slot];
            return std::pair<Id, decltype(record)>{{slot, pool->generations_[slot]}, record};
        }
        void operator++() { slot = pool->next_in_use(slot + 1); }
        bool operator==(std::default_sentinel_t) const { return slot >= pool->slots_.size(); }
    };
    [[nodiscard]] Iterator<Pool> begin() { return {this, next_in_use(0)}; }
    [[nodiscard]] Iterator<const Pool> begin() const { return {this, next_in_use(0)}; }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }

    static constexpr auto fields() {
        return std::tuple{field("slots", &Pool::slots_), field("generations", &Pool::generations_),
                          field("free", &Pool::free_)};
    }
    [[nodiscard]] bool is_sound() const {
        if (generations_.size() != slots_.size()) return false;
        // Each unused slot is listed once, or add() would hand it out twice.
        std::vector<std::uint32_t> unused;
        for (std::uint32_t slot = 0; slot < slots_.size(); ++slot) {
            if (!in_use(slot)) unused.push_back(slot);
        }
        std::vector<std::uint32_t> listed = free_;
        std::ranges::sort(listed);
        return listed == unused;
    }

private:
    [[nodiscard]] bool in_use(std::uint32_t slot) const { return generations_[slot] % 2 == 1; }
    [[nodiscard]] std::uint32_t next_in_use(std::uint32_t slot) const {
        while (slot < slots_.size() && !in_use(slot)) ++slot;
        return slot;
    }

    std::vector<T> slots_;
    std::vector<std::uint32_t> generations_;  // Odd while in use.
    std::vector<std::uint32_t> free_;
};

}  // namespace fh
