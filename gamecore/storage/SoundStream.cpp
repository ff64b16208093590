#include "gamecore/storage/SoundStream.h"

#include <array>

namespace brickloop {

namespace {

/// Taggers put ID3v2 before any format, some more than once, and pad it with zeros that they do not count.
std::string_view withoutLeadingTags(std::string_view content)
{
    constexpr std::size_t headerSize = 10;
    constexpr unsigned hasFooter = 0x10;
    while (true) {
        content.remove_prefix(std::min(content.find_first_not_of('\0'), content.size()));
        if (!content.starts_with("ID3") || content.size() < headerSize)
            return content;
        std::size_t size = 0;
        for (const unsigned char sevenBits : content.substr(6, 4))
            size = size << 7U | (sevenBits & 0x7fU);
        size += (static_cast<unsigned char>(content[5]) & hasFooter) != 0 ? 2 * headerSize : headerSize;
        // A size that cannot be right leaves the tag as junk before the sound.
        content.remove_prefix(size <= content.size() ? size : headerSize);
    }
}

} // namespace

std::vector<Speaker> waveSpeakers(int channels, std::uint32_t mask)
{
    using enum Speaker;
    // By bit: front, low frequencies, back, beside the centre, back centre, sides, top, top front and top back.
    constexpr std::array byBit{Left,     Right,     Middle, Middle, RearLeft, RearRight, Left,     Right,  Middle,
                               RearLeft, RearRight, Middle, Left,   Middle,   Right,     RearLeft, Middle, RearRight};
    constexpr std::array<std::uint32_t, 9> usualMasks{0, 0x4, 0x3, 0x7, 0x33, 0x37, 0x3f, 0x70f, 0x63f};
    if (mask == 0 && channels < std::ssize(usualMasks))
        mask = usualMasks.at(channels);
    std::vector<Speaker> speakers;
    for (std::size_t bit = 0; bit < byBit.size(); ++bit)
        if ((mask >> bit & 1U) != 0)
            speakers.push_back(byBit.at(bit));
    speakers.resize(channels, Middle);
    return speakers;
}

std::vector<Speaker> vorbisSpeakers(int channels)
{
    using enum Speaker;
    switch (channels) {
    case 3: return {Left, Middle, Right};
    case 5: return {Left, Middle, Right, RearLeft, RearRight};
    case 6: return {Left, Middle, Right, RearLeft, RearRight, Middle};
    case 7: return {Left, Middle, Right, RearLeft, RearRight, Middle, Middle};
    case 8: return {Left, Middle, Right, RearLeft, RearRight, RearLeft, RearRight, Middle};
    default: return waveSpeakers(channels);
    }
}

OpenedSound openSoundStream(std::string_view content)
{
    // The first Ogg page has one segment, so its packet begins here.
    constexpr std::size_t firstPacket = 28;
    content = withoutLeadingTags(content);
    if (content.starts_with("fLaC"))
        return openFlac(content, false);
    if (content.starts_with("OggS") && content.size() > firstPacket)
        return content.substr(firstPacket + 1).starts_with("FLAC") ? openFlac(content, true) : openOgg(content);
    if (!content.starts_with('\xff'))
        if (OpenedSound wave = openWave(content); !wave || *wave)
            return wave;
    // MP3 has no mark at its start, so it is what remains.
    return openMp3(content);
}

tl::unexpected<std::string> unreadableSound(std::string_view cause)
{
    return cause.empty() ? failure("This is not a WAV, Ogg, FLAC or MP3 sound, or it is damaged.")
                         : failure("This is not a WAV, Ogg, FLAC or MP3 sound, or it is damaged: {}", cause);
}

} // namespace brickloop
