#pragma once

#include <map>
#include <memory>
#include <string>

#include "engine/store/codec.hpp"

namespace fh {

/// Compressed bytes. Immutable and shared, so what has not changed is never compressed twice.
using Packed = std::shared_ptr<const Bytes>;

[[nodiscard]] Packed pack(ByteView bytes);
[[nodiscard]] Result<Bytes> unpack(const Packed& packed);

/// The contents of a world file: named sections in a SQLite database, each with a checksum.
struct Archive {
    SaveVersion version = SaveVersion::Current;
    std::map<std::string, Packed, std::less<>> sections;

    template <class T>
    void put(const std::string& name, const T& value) {
        sections[name] = pack(encode(value));
    }

    template <class T>
    [[nodiscard]] Result<T> get(std::string_view name) const {
        FH_LET(packed, find(name));
        FH_LET(bytes, unpack(packed));
        return decode<T>(bytes, {version});
    }

    [[nodiscard]] Result<Packed> find(std::string_view name) const;
};

/// Replaces the file whole or not at all. Errors name the file.
[[nodiscard]] Result<> write_archive(const Path& path, const Archive& archive);

/// Checks every section, and never changes the file. Errors name the file and tell a missing,
/// foreign, damaged and too new one apart.
[[nodiscard]] Result<Archive> read_archive(const Path& path);

/// "cannot open 'FILE'": the context for faults that are found in a section later.
[[nodiscard]] std::string opening(const Path& path);

}  // namespace fh
