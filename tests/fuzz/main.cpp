#include "tests/fuzz/Targets.h"

#include <QGuiApplication>

#include <array>
#include <random>
#include <span>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

brickloop::FuzzTarget target = nullptr;

/// The first run of characters from a set, at or after a place. Its size is 0 when there is none.
std::pair<std::size_t, std::size_t> runOf(const std::string& text, std::size_t from, const std::string& characters)
{
    const std::size_t start = std::min(text.find_first_of(characters, from), text.size());
    return {start, std::min(text.find_first_not_of(characters, start), text.size()) - start};
}

/// Changes a number, a word or a line, and so mostly leaves JSON and XML well formed, which random bytes seldom do.
void mutateText(std::string& text, std::minstd_rand& random)
{
    constexpr std::array numbers{"0",          "1",          "2",   "7",    "89",    "1000",
                                 "8192",       "100000",     "1e9", "-1e9", "1e308", "999999999",
                                 "2147483647", "4294967295", "-1",  "0.01", "1e-9",  "1e-320"};
    const std::string letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-";
    const auto place = [&] { return random() % (text.size() + 1); };
    const auto line = [&] {
        const std::size_t start = text.rfind('\n', place()) + 1;
        return std::pair(start, std::min(text.find('\n', start), text.size()) + 1 - start);
    };
    const auto word = [&] { return runOf(text, text.find_first_of("\"<. ", place()), letters); };
    const auto kind = random() % 8;
    const auto [start, size] = kind < 4 ? runOf(text, place(), "0123456789") : kind < 6 ? word() : line();
    if (kind < 4)
        text.replace(start, size, numbers.at(random() % numbers.size()));
    else if (const auto [from, length] = word(); kind < 6)
        text.replace(start, size, text.substr(from, length));
    else if (kind == 6)
        text.erase(start, size);
    else
        text.insert(start, text.substr(start, size));
}

} // namespace

/// `fuzz --TARGET`, followed by libFuzzer's own arguments. It ignores those that begin with two dashes.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments)
{
    for (const auto& [name, run] : brickloop::fuzzTargets())
        if (*count > 1 && (*arguments)[1] == "--" + name)
            target = run;
    if (!target)
        qFatal("The first argument must name a target, as in --game.");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "*.warning=false");
    static int nameOnly = 1;
    // Never deleted: Qt cannot shut down once static objects have begun to go.
    new QGuiApplication(nameOnly, *arguments);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    target(std::string(data, data + size));
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed)
{
    std::minstd_rand random(seed);
    if (random() % 4 == 0)
        return LLVMFuzzerMutate(data, size, room);
    std::string text(data, data + size);
    mutateText(text, random);
    text.resize(std::min(text.size(), room));
    std::ranges::copy(text, data);
    return text.size();
}
