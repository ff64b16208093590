#include "gamecore/base/Limits.h"
#include "gamecore/storage/SoundStream.h"

#include <QBuffer>

#include <mpg123.h>

namespace brickloop {

namespace {

/// libmpg123 on a file in memory.
class MpegReader {
public:
    /// Gives up after this many bytes that are no sound, so that other kinds of file are refused quickly.
    static constexpr long mostJunk = 1L << 20;

    MpegReader(std::string_view content, long flags)
    {
        m_file.setData(QByteArray::fromRawData(content.data(), static_cast<qsizetype>(content.size())));
        m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
        mpg123_param(*this, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_SKIP_ID3V2 | flags, 0);
        mpg123_param(*this, MPG123_RESYNC_LIMIT, mostJunk, 0);
        const auto read = [](void* file, void* data, std::size_t count) -> mpg123_ssize_t {
            return static_cast<QBuffer*>(file)->read(static_cast<char*>(data), static_cast<qint64>(count));
        };
        const auto seek = [](void* user, off_t offset, int whence) -> off_t {
            QBuffer& file = *static_cast<QBuffer*>(user);
            const qint64 place = offset + (whence == SEEK_CUR ? file.pos() : whence == SEEK_END ? file.size() : 0);
            return place >= 0 && file.seek(std::min(place, file.size())) ? file.pos() : -1;
        };
        mpg123_replace_reader_handle(*this, read, seek, nullptr);
        mpg123_open_handle(*this, &m_file);
    }

    operator mpg123_handle*() const { return m_handle.get(); }

private:
    QBuffer m_file;
    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> m_handle{mpg123_new(nullptr, nullptr), mpg123_delete};
};

struct MpegFrame {
    std::string_view bytes;
    long rate = 0;
    int channels = 0;
    int layer = 0;
    int samples = 0;

    bool hasFormatOf(const MpegFrame& other) const
    {
        return rate == other.rate && channels == other.channels && layer == other.layer;
    }
};

/// The frames that touch another of their format; a lone one is junk that looks like a header. Only a walk over all of
/// them gives the length, since a header with it may be missing or wrong. Stops once it is clearly past the limit.
std::vector<MpegFrame> findMpegFrames(std::string_view content)
{
    constexpr std::size_t headerSize = 4;
    const MpegReader reader(content, MPG123_IGNORE_INFOFRAME);
    std::vector<MpegFrame> frames;
    MpegFrame last{content.substr(0, 0)};
    double seconds = 0;
    std::size_t kept = 0;
    while (seconds <= limits::soundSeconds + 1) {
        const int status = mpg123_framebyframe_next(reader);
        mpg123_frameinfo info{};
        std::size_t bodySize = 0;
        if ((status != MPG123_OK && status != MPG123_NEW_FORMAT) || mpg123_info(reader, &info) != MPG123_OK ||
            mpg123_framedata(reader, nullptr, nullptr, &bodySize) != MPG123_OK)
            break;
        const auto start = static_cast<std::size_t>(mpg123_framepos(reader));
        if (start > std::min(content.size(), kept + MpegReader::mostJunk))
            break;
        const MpegFrame frame{content.substr(start, headerSize + bodySize), info.rate,
                              info.mode == MPG123_M_MONO ? 1 : 2, info.layer, mpg123_spf(reader)};
        const auto keep = [&](const MpegFrame& each) {
            frames.push_back(each);
            kept += each.bytes.size();
            seconds += static_cast<double>(each.samples) / each.rate;
        };
        if (frame.hasFormatOf(last) && frame.bytes.begin() == last.bytes.end()) {
            if (frames.empty() || frames.back().bytes.data() != last.bytes.data())
                keep(last);
            keep(frame);
        }
        last = frame;
    }
    return frames;
}

class Mp3Stream : public SoundStream {
public:
    /// Files that were joined may differ in format. All come out in the first one's rate, and in stereo if any is.
    explicit Mp3Stream(const std::vector<MpegFrame>& found)
    {
        const MpegFrame& first = found.front();
        rate = static_cast<int>(first.rate);
        speakers = waveSpeakers(std::ranges::max(found, {}, &MpegFrame::channels).channels);
        frames = 0;
        for (const MpegFrame& frame : found) {
            m_content += frame.bytes;
            *frames += (frame.samples * first.rate + frame.rate - 1) / frame.rate;
        }
        const auto isPlain = [&](const MpegFrame& frame) { return frame.layer == 3 && frame.hasFormatOf(first); };
        if (std::ranges::all_of(found, isPlain))
            forBrowsers = m_content;
        m_reader.emplace(m_content, MPG123_GAPLESS | MPG123_AUTO_RESAMPLE);
        mpg123_format_none(*m_reader);
        mpg123_format(*m_reader, rate, channels() == 1 ? MPG123_MONO : MPG123_STEREO, MPG123_ENC_FLOAT_32);
    }

    std::span<const float> read() override
    {
        std::size_t size = 0;
        for (int status = MPG123_NEW_FORMAT; status == MPG123_NEW_FORMAT && size == 0;)
            status = mpg123_read(*m_reader, m_block.data(), m_block.size() * sizeof(float), &size);
        return std::span(m_block).first(size / sizeof(float));
    }

private:
    std::string m_content;
    std::optional<MpegReader> m_reader;
    std::vector<float> m_block = std::vector<float>(1U << 15U);
};

} // namespace

OpenedSound openMp3(std::string_view content)
{
    const std::vector<MpegFrame> frames = findMpegFrames(content);
    if (frames.empty())
        return unreadableSound({});
    return std::make_unique<Mp3Stream>(frames);
}

} // namespace brickloop
