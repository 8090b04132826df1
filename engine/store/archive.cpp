#include "engine/store/archive.hpp"

#include <cstring>

#include <sqlite3.h>
#include <zstd.h>

namespace fh {
namespace {

constexpr std::uint32_t application_id = 0x46724874;  // "FrHt"
constexpr std::size_t header_bytes = 100;
constexpr std::size_t version_offset = 60;
constexpr std::size_t application_offset = 68;
constexpr int compression_level = 3;
constexpr unsigned long long largest_section_bytes = 1ULL << 30;

/// An empty section whose checksum covers the version and all the others, so none can go missing.
constexpr std::string_view seal_name = "seal";

using Database = std::unique_ptr<sqlite3, decltype(&sqlite3_close)>;
using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

// The database lives in memory and goes to disk through write_file(), so there is no journal to
// leave beside a save, and opening a damaged one cannot alter it.
Database open_in_memory() {
    sqlite3* database = nullptr;
    sqlite3_open(":memory:", &database);
    return {database, sqlite3_close};
}

Statement prepare(const Database& database, const char* sql) {
    sqlite3_stmt* statement = nullptr;
    sqlite3_prepare_v2(database.get(), sql, -1, &statement, nullptr);
    return {statement, sqlite3_finalize};
}

std::uint64_t checksum(std::string_view name, ByteView data) {
    return hash_bytes(data, hash_of(std::string(name)));
}

std::uint32_t big_endian_at(ByteView bytes, std::size_t offset) {
    std::uint32_t number = 0;
    for (const std::uint8_t byte : bytes.subspan(offset, 4)) number = number << 8 | byte;
    return number;
}

tl::unexpected<Error> damaged(std::string_view cause) {
    return fail(ErrorCode::Damaged, "it is damaged: {}", cause);
}

Result<SaveVersion> read_header(ByteView header) {
    constexpr std::string_view magic = "SQLite format 3";
    if (header.empty()) return damaged("the file is empty");
    if (std::memcmp(header.data(), magic.data(), std::min(header.size(), magic.size())) != 0)
        return fail(ErrorCode::Foreign, "it is not a Farhearth world file");
    if (header.size() < header_bytes) return damaged("the file is cut short");
    if (big_endian_at(header, application_offset) != application_id)
        return fail(ErrorCode::Foreign, "it is another program's database, not a Farhearth world");

    const std::uint32_t version = big_endian_at(header, version_offset);
    constexpr auto current = static_cast<std::uint32_t>(SaveVersion::Current);
    if (version > current) {
        return fail(ErrorCode::TooNew,
                    "it has format {}, and this release reads up to {}; update Farhearth", version,
                    current);
    }
    return SaveVersion{version};
}

Result<Archive> read_sections(Bytes& contents, SaveVersion version) {
    const Database database = open_in_memory();
    const auto size = static_cast<sqlite3_int64>(contents.size());
    sqlite3_deserialize(database.get(), "main", contents.data(), size, size,
                        SQLITE_DESERIALIZE_READONLY);
    sqlite3_db_config(database.get(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    const Statement rows = prepare(database, "SELECT name, data, checksum FROM sections");
    if (!rows) return damaged("the file is cut short or its index is altered");

    Archive archive{.version = version};
    auto unsealed = static_cast<std::uint64_t>(version);
    int status = SQLITE_ROW;
    while ((status = sqlite3_step(rows.get())) == SQLITE_ROW) {
        const auto column = [&](int index) {
            const void* start = sqlite3_column_blob(rows.get(), index);
            return ByteView(static_cast<const std::uint8_t*>(start),
                            sqlite3_column_bytes(rows.get(), index));
        };
        const ByteView letters = column(0);
        const std::string name(letters.begin(), letters.end());
        const ByteView data = column(1);
        const auto sum = static_cast<std::uint64_t>(sqlite3_column_int64(rows.get(), 2));
        unsealed ^= sum;
        if (name == seal_name) continue;
        if (sum != checksum(name, data)) return damaged("a section does not match its checksum");
        archive.sections[name] = std::make_shared<const Bytes>(data.begin(), data.end());
    }
    if (status != SQLITE_DONE || unsealed != 0) return damaged("sections are missing or altered");
    return archive;
}

}  // namespace

Packed pack(ByteView bytes) {
    Bytes room(ZSTD_compressBound(bytes.size()));
    const std::size_t size =
        ZSTD_compress(room.data(), room.size(), bytes.data(), bytes.size(), compression_level);
    FH_ASSERT(!ZSTD_isError(size));
    return std::make_shared<const Bytes>(room.data(), room.data() + size);
}

Result<Bytes> unpack(const Packed& packed) {
    const unsigned long long size = ZSTD_getFrameContentSize(packed->data(), packed->size());
    if (size > largest_section_bytes) return damaged("a section has an impossible size");
    Bytes bytes(size);
    if (ZSTD_decompress(bytes.data(), bytes.size(), packed->data(), packed->size()) != size)
        return damaged("a section does not decompress");
    return bytes;
}

Result<Packed> Archive::find(std::string_view name) const {
    const auto found = sections.find(name);
    if (found == sections.end()) return damaged(fmt::format("it has no section '{}'", name));
    return found->second;
}

Result<> write_archive(const Path& path, const Archive& archive) {
    const Database database = open_in_memory();
    const std::string schema = fmt::format(
        "PRAGMA application_id = {}; PRAGMA user_version = {}; PRAGMA journal_mode = OFF;"
        "CREATE TABLE sections(name TEXT NOT NULL, checksum INTEGER NOT NULL, data BLOB);",
        application_id, static_cast<std::uint32_t>(archive.version));
    sqlite3_exec(database.get(), schema.c_str(), nullptr, nullptr, nullptr);

    const Statement insert = prepare(database, "INSERT INTO sections VALUES(?, ?, ?)");
    bool inserted = insert != nullptr;
    const auto add = [&](std::string_view name, std::uint64_t sum, ByteView data) {
        sqlite3_bind_text(insert.get(), 1, name.data(), static_cast<int>(name.size()), nullptr);
        sqlite3_bind_int64(insert.get(), 2, static_cast<sqlite3_int64>(sum));
        sqlite3_bind_blob64(insert.get(), 3, data.data(), data.size(), nullptr);
        inserted &= sqlite3_step(insert.get()) == SQLITE_DONE;
        sqlite3_reset(insert.get());
    };
    auto seal = static_cast<std::uint64_t>(archive.version);
    for (const auto& [name, data] : archive.sections) {
        const std::uint64_t sum = checksum(name, *data);
        add(name, sum, *data);
        seal ^= sum;
    }
    add(seal_name, seal, {});

    sqlite3_int64 size = 0;
    const std::unique_ptr<std::uint8_t, decltype(&sqlite3_free)> image(
        sqlite3_serialize(database.get(), "main", &size, 0), sqlite3_free);
    if (!inserted || !image)
        return fail(ErrorCode::WriteFailed, "cannot write '{}': out of memory", path.string());
    return write_file(path, ByteView(image.get(), size));
}

Result<Archive> read_archive(const Path& path) {
    // The header alone turns away a foreign file, however large it is.
    FH_LET(header, read_file(path, header_bytes));
    FH_LET(version, in_context(opening(path), read_header(header)));
    FH_LET(contents, read_file(path));
    return in_context(opening(path), read_sections(contents, version));
}

std::string opening(const Path& path) {
    return fmt::format("cannot open '{}'", path.string());
}

}  // namespace fh
