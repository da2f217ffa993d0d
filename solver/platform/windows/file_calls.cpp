#include "platform/file_calls.hpp"

#include <windows.h>

#include <algorithm>
#include <memory>

#include "platform/files.hpp"

std::FILE* quarto::open_to_read(const std::string& path) {
    return _wfopen(path_named(path).c_str(), L"rbN");
}

namespace quarto::file_calls {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

/// Null if it cannot be opened.
Handle open_file(const Path& path, DWORD access, DWORD disposition) {
    constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = CreateFileW(path.c_str(), access, shared, nullptr, disposition,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    return {file == INVALID_HANDLE_VALUE ? nullptr : file, CloseHandle};
}

std::error_code write_all(const Handle& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 30));
        DWORD written = 0;
        if (WriteFile(file.get(), bytes.data(), size, &written, nullptr) == 0) return last_error();
        bytes.remove_prefix(written);
    }
    return {};
}

}  // namespace

long process_number() { return static_cast<long>(GetCurrentProcessId()); }

Path link_target(const Path& path) {
    if ((GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return path;
    const Handle file = open_file(path, 0, OPEN_EXISTING);
    if (!file) return path;
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetFinalPathNameByHandleW(file.get(), name.data(), UNICODE_STRING_MAX_CHARS, 0));
    return name.empty() ? path : Path(name);
}

std::optional<std::error_code> write_unless_plain(const Path& path, std::string_view bytes) {
    const Handle file = open_file(path, GENERIC_WRITE, OPEN_EXISTING);
    if (!file) {
        if (GetLastError() == ERROR_FILE_NOT_FOUND) return std::nullopt;
        return last_error();
    }
    if (GetFileType(file.get()) == FILE_TYPE_DISK) return std::nullopt;
    return write_all(file, bytes);
}

/// Here a file takes its permissions from its folder.
std::error_code write_new(const Path& path, std::string_view bytes, const Path& /*old*/) {
    const Handle file = open_file(path, GENERIC_WRITE, CREATE_NEW);
    if (!file && GetLastError() == ERROR_FILE_EXISTS) {
        return std::make_error_code(std::errc::file_exists);
    }
    if (!file) return last_error();
    if (const std::error_code error = write_all(file, bytes)) return error;
    return FlushFileBuffers(file.get()) != 0 ? std::error_code() : last_error();
}

std::error_code rename_for_good(const Path& from, const Path& to) {
    constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    return MoveFileExW(from.c_str(), to.c_str(), flags) != 0 ? std::error_code() : last_error();
}

}  // namespace quarto::file_calls
