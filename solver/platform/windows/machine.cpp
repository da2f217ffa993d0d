#include "platform/machine.hpp"

#include <windows.h>

#include <array>

#include "base/text.hpp"
#include "platform/files.hpp"
#include "quarto/error.hpp"

namespace quarto {

std::uint64_t usable_memory() {
    MEMORYSTATUSEX memory{};
    memory.dwLength = sizeof memory;
    if (GlobalMemoryStatusEx(&memory) == 0) throw ResourceError("cannot tell the size of memory");
    return memory.ullTotalPhys;
}

std::string processor_name() {
    std::array<char, 256> name{};
    auto size = static_cast<DWORD>(name.size());
    const LSTATUS status =
        RegGetValueA(HKEY_LOCAL_MACHINE, R"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                     "ProcessorNameString", RRF_RT_REG_SZ, nullptr, name.data(), &size);
    return status == ERROR_SUCCESS ? std::string(trim(name.data())) : "unknown processor";
}

std::string own_path() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), UNICODE_STRING_MAX_CHARS));
    if (name.empty()) throw ResourceError("cannot tell where this program is");
    return name_of(name);
}

}  // namespace quarto
