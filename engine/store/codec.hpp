#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "engine/core/files.hpp"
#include "engine/store/fields.hpp"
#include "engine/store/shapes.hpp"

namespace fh {

/// Appends values field by field, numbers as zigzag varints, so that neither padding nor byte
/// order reaches a file or a hash.
class Encoder {
public:
    template <class T>
    void write(const T& value) {
        if constexpr (Record<T>) {
            for_each_field<T>([&](const auto& row) { this->write(value.*row.member); });
        } else if constexpr (std::same_as<T, char>) {
            write_number(static_cast<unsigned char>(value));  // Its sign differs by processor.
        } else if constexpr (shapes::Number<T>) {
            write_number(static_cast<std::int64_t>(value));
        } else if constexpr (shapes::Sequence<T>) {
            if constexpr (shapes::Growable<T>) write(value.size());
            for (const auto& item : value) write(item);
        } else if constexpr (shapes::Optional<T>) {
            write(value.has_value());
            if (value) write(*value);
        } else if constexpr (shapes::Variant<T>) {
            write(value.index());
            std::visit([this](const auto& held) { this->write(held); }, value);
        } else if constexpr (shapes::Shared<T>) {
            write(*value);
        } else {
            static_assert(std::is_empty_v<T>, "give this type a field table");
        }
    }

    [[nodiscard]] Bytes take() { return std::move(bytes_); }

private:
    void write_number(std::int64_t number);

    Bytes bytes_;
};

/// Reads what Encoder wrote. Any bytes are safe to give it: after the first fault it reads zeros.
class Decoder {
public:
    Decoder(ByteView bytes, Vintage vintage) : rest_(bytes), vintage_(vintage) {}

    template <class T>
    void read(T& value) {
        if constexpr (Record<T>) {
            for_each_field<T>([&](const auto& row) {
                if (row.is_in(vintage_)) this->read(value.*row.member);
            });
            if constexpr (requires { value.is_sound(); }) sound_ = sound_ && value.is_sound();
        } else if constexpr (shapes::Number<T>) {
            const std::int64_t number = read_number();
            value = static_cast<T>(number);
            if constexpr (!std::same_as<T, char>)
                sound_ &= static_cast<std::int64_t>(value) == number;
        } else if constexpr (shapes::Growable<T>) {
            // Grown as items arrive, so that a false count cannot claim memory.
            value.clear();
            for (std::size_t left = read_below(rest_.size() + 1); left > 0 && sound_; --left) {
                value.push_back({});
                read(value.back());
            }
        } else if constexpr (shapes::Sequence<T>) {
            for (auto& item : value) read(item);
        } else if constexpr (shapes::Optional<T>) {
            value.reset();
            if (read_below(2) == 1) read(value.emplace());
        } else if constexpr (shapes::Variant<T>) {
            read_alternative<0>(value, read_below(std::variant_size_v<T>));
        } else if constexpr (shapes::Shared<T>) {
            auto made = std::make_shared<std::remove_const_t<typename T::element_type>>();
            read(*made);
            value = std::move(made);
        } else {
            static_assert(std::is_empty_v<T>, "give this type a field table");
        }
    }

    /// Succeeds if every value was sound and no bytes are left over.
    [[nodiscard]] Result<> finish() const;

private:
    template <std::size_t Index, class T>
    void read_alternative(T& value, std::size_t index) {
        if (index == Index) return read(value.template emplace<Index>());
        if constexpr (Index + 1 < std::variant_size_v<T>) read_alternative<Index + 1>(value, index);
    }

    std::int64_t read_number();
    std::size_t read_below(std::size_t limit);

    ByteView rest_;
    Vintage vintage_;
    bool sound_ = true;
};

template <class T>
[[nodiscard]] Bytes encode(const T& value) {
    Encoder encoder;
    encoder.write(value);
    return encoder.take();
}

template <class T>
[[nodiscard]] Result<T> decode(ByteView bytes, Vintage vintage = {}) {
    T value{};
    Decoder decoder(bytes, vintage);
    decoder.read(value);
    FH_TRY(decoder.finish());
    return value;
}

[[nodiscard]] std::uint64_t hash_bytes(ByteView bytes, std::uint64_t seed = 0);

template <class T>
[[nodiscard]] std::uint64_t hash_of(const T& value, std::uint64_t seed = 0) {
    return hash_bytes(encode(value), seed);
}

}  // namespace fh
