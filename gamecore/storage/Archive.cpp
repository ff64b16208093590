#include "gamecore/storage/Archive.h"

#include "gamecore/base/Limits.h"

#include <zip.h>

#include <algorithm>
#include <ctime>

namespace brickloop {

namespace {

struct ZipError : zip_error_t {
    ZipError() : zip_error_t() { zip_error_init(this); }
    ZipError(const ZipError&) = delete;
    ZipError& operator=(const ZipError&) = delete;
    ~ZipError() { zip_error_fini(this); }
};

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using OpenArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// The source outlives the archive.
OpenArchive openArchive(const Source& source, int flags, ZipError& error)
{
    OpenArchive archive(zip_open_from_source(source.get(), flags, &error), zip_discard);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

Result<std::string> readEntry(zip_t* archive, const zip_stat_t& entry)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
    if (!file)
        return failure("“{}” cannot be unpacked: {}.", entry.name, zip_strerror(archive));
    std::string content(entry.size, '\0');
    // The checksum is tested only by a read at the end.
    char extra = 0;
    if (std::cmp_not_equal(zip_fread(file.get(), content.data(), entry.size), entry.size) ||
        zip_fread(file.get(), &extra, 1) != 0)
        return failure("“{}” is damaged: it does not match its size or checksum.", entry.name);
    return content;
}

/// Counts the marks of the directory's records, because opening an archive takes memory for every one of them.
bool hasTooManyEntries(std::string_view archive)
{
    constexpr std::string_view mark = "PK\1\2";
    int count = 0;
    for (auto at = archive.find(mark); at != std::string_view::npos; at = archive.find(mark, at + 1))
        if (++count > limits::archiveEntries)
            return true;
    return false;
}

/// Windows PowerShell writes backslashes, against the format, and some tools begin each path with "./".
std::string pathOfEntry(const zip_stat_t& entry)
{
    std::string path = entry.name;
    std::ranges::replace(path, '\\', '/');
    return path.starts_with("./") ? path.substr(2) : path;
}

/// Nothing is unpacked to the disk here, but a game is passed on, and other programs do unpack it.
Result<> checkEntry(zip_t* archive, const zip_stat_t& entry)
{
    const std::string name = fmt::format("/{}/", pathOfEntry(entry));
    if (pathOfEntry(entry).starts_with('/') || name.find("/../") != std::string::npos ||
        name.find(":/") != std::string::npos)
        return failure("“{}” lies outside the game.", entry.name);
    constexpr zip_uint32_t typeBits = 0170000;
    constexpr zip_uint32_t linkType = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, entry.index, 0, &system, &attributes);
    if (system == ZIP_OPSYS_UNIX && (attributes >> 16U & typeBits) == linkType)
        return failure("“{}” is a link, which a game may not hold.", entry.name);
    // The other methods can take minutes over a small file.
    if (entry.comp_method != ZIP_CM_STORE && entry.comp_method != ZIP_CM_DEFLATE)
        return failure("“{}” is packed by a method other than Deflate.", entry.name);
    if (name.ends_with(".json/") && entry.size > limits::textBytes)
        return failure("“{}” unpacks to more than the limit of {} MB.", entry.name, limits::textBytes >> 20U);
    return {};
}

/// Zip files store local time, so the same local time gives the same bytes in every time zone.
std::time_t fixedTime()
{
    std::tm date{.tm_hour = 12, .tm_mday = 1, .tm_year = 100, .tm_isdst = -1};
    return std::mktime(&date);
}

} // namespace

Result<FileTree> unzip(std::string_view archive)
{
    if (hasTooManyEntries(archive))
        return failure("It holds more than the limit of {} files.", limits::archiveEntries);
    ZipError error;
    const Source source(zip_source_buffer_create(archive.data(), archive.size(), 0, &error), zip_source_free);
    const OpenArchive opened = openArchive(source, ZIP_RDONLY, error);
    if (!opened)
        return failure("This is not a Brickloop game, or it is damaged: {}.", zip_error_strerror(&error));
    const zip_int64_t count = zip_get_num_entries(opened.get(), 0);

    std::vector<zip_stat_t> entries(count);
    std::size_t room = limits::gameBytes;
    for (zip_int64_t index = 0; index < count; ++index) {
        if (zip_stat_index(opened.get(), index, 0, &entries[index]) != 0)
            return failure("It is damaged: {}.", zip_strerror(opened.get()));
        if (const Result<> allowed = checkEntry(opened.get(), entries[index]); !allowed)
            return failure(allowed.error());
        if (entries[index].size > room)
            return failure("It unpacks to more than the limit of {} MB.", limits::gameBytes >> 20U);
        room -= entries[index].size;
    }
    FileTree files;
    for (const zip_stat_t& entry : entries) {
        Result<std::string> content = readEntry(opened.get(), entry);
        if (!content)
            return failure(content.error());
        // Of two spellings of one path, the proper one counts.
        if (const std::string path = pathOfEntry(entry); path == entry.name || !files.contains(path))
            files[path] = std::make_shared<const std::string>(std::move(*content));
    }
    return files;
}

Result<std::string> zipFiles(const FileTree& files, const ZipOptions& options)
{
    ZipError error;
    const Source target(zip_source_buffer_create(nullptr, 0, 0, &error), zip_source_free);
    OpenArchive archive = openArchive(target, ZIP_TRUNCATE, error);
    if (!archive)
        return failure("The game cannot be packed: {}.", zip_error_strerror(&error));
    for (const auto& [path, bytes] : files) {
        zip_source_t* content = zip_source_buffer(archive.get(), bytes->data(), bytes->size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), path.c_str(), content, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(content);
            return failure("“{}” cannot be packed: {}.", path, zip_strerror(archive.get()));
        }
        zip_file_set_mtime(archive.get(), index, fixedTime(), 0);
        const zip_uint32_t mode = options.programs.contains(path) ? 0100755 : 0100644;
        zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX, mode << 16U);
        if (options.isQuick)
            zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, 3);
    }
    if (zip_close(archive.get()) != 0)
        return failure("The game cannot be packed: {}.", zip_strerror(archive.get()));
    // Closing has freed it.
    std::ignore = archive.release();

    zip_stat_t packed;
    zip_source_stat(target.get(), &packed);
    std::string content(packed.size, '\0');
    if (zip_source_open(target.get()) != 0 ||
        std::cmp_not_equal(zip_source_read(target.get(), content.data(), packed.size), packed.size))
        return failure("The game cannot be packed: {}.", zip_error_strerror(zip_source_error(target.get())));
    return content;
}

} // namespace brickloop
