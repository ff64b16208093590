#include "gamecore/storage/Media.h"
#include "gamecore/storage/SoundStream.h"

#include <QBuffer>
#include <QtEndian>

#include <sndfile.h>

#include <deque>

namespace brickloop {

namespace {

using SndfileHandle = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

QBuffer& bufferOf(void* user)
{
    return *static_cast<QBuffer*>(user);
}

SndfileHandle openSndfile(QBuffer& buffer, int mode, SF_INFO& info)
{
    static SF_VIRTUAL_IO access{
        [](void* user) -> sf_count_t { return bufferOf(user).size(); },
        [](sf_count_t offset, int whence, void* user) -> sf_count_t {
            QBuffer& file = bufferOf(user);
            file.seek(std::clamp<qint64>(offset + (whence == SEEK_CUR   ? file.pos()
                                                   : whence == SEEK_END ? file.size()
                                                                        : 0),
                                         0, file.size()));
            return file.pos();
        },
        [](void* data, sf_count_t count, void* user) -> sf_count_t {
            return bufferOf(user).read(static_cast<char*>(data), count);
        },
        [](const void* data, sf_count_t count, void* user) -> sf_count_t {
            return bufferOf(user).write(static_cast<const char*>(data), count);
        },
        [](void* user) -> sf_count_t { return bufferOf(user).pos(); },
    };
    buffer.open(mode == SFM_READ ? QIODevice::ReadOnly : QIODevice::ReadWrite);
    return {sf_open_virtual(&access, mode, &info, &buffer), sf_close};
}

Speaker speakerOf(int position)
{
    switch (position) {
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER:
    case SF_CHANNEL_MAP_TOP_FRONT_LEFT: return Speaker::Left;
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER:
    case SF_CHANNEL_MAP_TOP_FRONT_RIGHT: return Speaker::Right;
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_SIDE_LEFT:
    case SF_CHANNEL_MAP_TOP_REAR_LEFT: return Speaker::RearLeft;
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_SIDE_RIGHT:
    case SF_CHANNEL_MAP_TOP_REAR_RIGHT: return Speaker::RearRight;
    default: return Speaker::Middle;
    }
}

/// A program that writes WAV to a pipe cannot go back to fill in the lengths. libsndfile reads to the end of the file
/// if they are too long, but nothing if they are 0.
QByteArray withOpenLength(std::string_view content)
{
    constexpr std::string_view emptyData("data\0\0\0\0", 8);
    constexpr std::size_t longestHeader = 1024;
    QByteArray bytes = QByteArray::fromRawData(content.data(), static_cast<qsizetype>(content.size()));
    const std::size_t data = content.substr(0, longestHeader).find(emptyData);
    if (content.starts_with("RIFF") && data != std::string_view::npos &&
        qFromLittleEndian<quint32>(&content[4]) <= data)
        for (const std::size_t length : {std::size_t{4}, data + 4})
            bytes.replace(static_cast<qsizetype>(length), 4, "\xff\xff\xff\xff");
    return bytes;
}

class SndfileStream : public SoundStream {
public:
    explicit SndfileStream(std::string_view content)
    {
        m_buffer.setData(withOpenLength(content));
        m_file = openSndfile(m_buffer, SFM_READ, m_info);
        if (!m_file)
            return;
        rate = m_info.samplerate;
        if (m_info.frames != SF_COUNT_MAX)
            frames = m_info.frames;
        speakers = waveSpeakers(m_info.channels);
        std::vector<int> positions(m_info.channels);
        if (sf_command(m_file.get(), SFC_GET_CHANNEL_MAP_INFO, positions.data(),
                       static_cast<int>(positions.size() * sizeof(int))) == SF_TRUE)
            std::ranges::transform(positions, speakers.begin(), speakerOf);
    }

    bool isOpen() const { return m_file != nullptr; }
    bool isMp3() const { return (m_info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_MPEG_LAYER_III; }

    std::span<const float> read() override
    {
        constexpr sf_count_t blockFrames = 1 << 14;
        m_block.resize(blockFrames * channels());
        return std::span(m_block).first(sf_readf_float(m_file.get(), m_block.data(), blockFrames) * channels());
    }

private:
    QBuffer m_buffer;
    SF_INFO m_info{};
    SndfileHandle m_file{nullptr, sf_close};
    std::vector<float> m_block;
};

/// An Ogg file up to the first page of the next one that was joined to it.
std::string_view firstOggLink(std::string_view content)
{
    constexpr std::size_t headerSize = 27;
    constexpr unsigned beginsStream = 2;
    bool isPastStart = false;
    for (std::size_t at = 0; at != std::string_view::npos && at + headerSize <= content.size();) {
        const bool isFirstPage = (static_cast<unsigned char>(content[at + 5]) & beginsStream) != 0;
        if (isFirstPage && isPastStart)
            return content.substr(0, at);
        isPastStart = !isFirstPage;
        const std::string_view sizes =
            content.substr(at + headerSize, static_cast<unsigned char>(content[at + headerSize - 1]));
        at += headerSize + sizes.size();
        for (const unsigned char size : sizes)
            at += size;
        at = content.find("OggS", at);
    }
    return content;
}

/// Ogg files may be joined end to end, and libsndfile reads only the first.
class OggChain : public SoundStream {
public:
    Result<> add(std::string_view content)
    {
        constexpr std::size_t mostLinks = 100;
        // Opus has the order of Vorbis only in its mapping family 1.
        constexpr std::size_t opusHead = 28;
        constexpr std::size_t opusFamily = opusHead + 18;
        if (m_links.size() == mostLinks)
            return failure("It joins more than the limit of {} Ogg files.", mostLinks);
        const SndfileStream& link = m_links.emplace_back(content);
        if (!link.isOpen())
            return unreadableSound(sf_strerror(nullptr));
        if (m_links.size() == 1) {
            const bool isUnordered =
                content.size() > opusFamily && content.substr(opusHead).starts_with("Opus") && content[opusFamily] != 1;
            rate = link.rate;
            speakers = isUnordered ? waveSpeakers(link.channels()) : vorbisSpeakers(link.channels());
            frames = 0;
        }
        if (link.rate != rate || link.channels() != channels())
            return failure("It joins Ogg files that differ in rate or channels. Convert it to one format.");
        // The lengths come from the file, so their sum must not overflow.
        frames = frames && link.frames
                     ? std::optional(*frames + std::clamp<std::int64_t>(*link.frames, 0, SF_COUNT_MAX / mostLinks))
                     : std::nullopt;
        isLossy = true;
        return {};
    }

    std::span<const float> read() override
    {
        for (; !m_links.empty(); m_links.pop_front())
            if (const std::span<const float> block = m_links.front().read(); !block.empty())
                return block;
        return {};
    }

private:
    std::deque<SndfileStream> m_links;
};

} // namespace

OpenedSound openOgg(std::string_view content)
{
    auto chain = std::make_unique<OggChain>();
    while (!content.empty()) {
        const std::string_view link = firstOggLink(content);
        if (const Result<> added = chain->add(link); !added)
            return failure(added.error());
        content.remove_prefix(link.size());
    }
    return chain;
}

OpenedSound openWave(std::string_view content)
{
    auto stream = std::make_unique<SndfileStream>(content);
    if (stream->isOpen())
        return stream->isMp3() ? nullptr : std::move(stream);
    // Not by libsndfile's error code, which all threads share.
    if (content.starts_with("RIFF"))
        return unreadableSound(sf_strerror(nullptr));
    return nullptr;
}

namespace {

std::optional<std::string> encodeSamples(const Samples& samples, int format)
{
    QBuffer buffer;
    SF_INFO info{.samplerate = samples.rate, .channels = samples.channels, .format = format};
    {
        const SndfileHandle file = openSndfile(buffer, SFM_WRITE, info);
        if (!file)
            return std::nullopt;
        sf_command(file.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
        sf_write_float(file.get(), samples.values.data(), std::ssize(samples.values));
    }
    return buffer.data().toStdString();
}

} // namespace

std::string encodeWav(const Samples& samples)
{
    return encodeSamples(samples, SF_FORMAT_WAV | SF_FORMAT_PCM_16).value_or("");
}

std::optional<std::string> encodeMp3(const Samples& samples)
{
    return encodeSamples(samples, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III);
}

} // namespace brickloop
