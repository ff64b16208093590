#include "gamecore/storage/SoundStream.h"

#include <QByteArray>

#include <FLAC/stream_decoder.h>

#include <cmath>

namespace brickloop {

namespace {

class FlacStream : public SoundStream {
public:
    /// `rate` stays 0 if the header is damaged.
    FlacStream(std::string_view content, bool isInOgg) : m_rest(content)
    {
        const auto input = [](const FLAC__StreamDecoder*, FLAC__byte* data, std::size_t* count, void* self) {
            std::string_view& rest = static_cast<FlacStream*>(self)->m_rest;
            *count = rest.copy(reinterpret_cast<char*>(data), *count);
            rest.remove_prefix(*count);
            return *count > 0 ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE
                              : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
        };
        const auto output = [](const FLAC__StreamDecoder*, const FLAC__Frame* frame, const FLAC__int32* const* planes,
                               void* self) { return static_cast<FlacStream*>(self)->take(frame->header, planes); };
        const auto metadata = [](const FLAC__StreamDecoder*, const FLAC__StreamMetadata* block, void* self) {
            static_cast<FlacStream*>(self)->describe(*block);
        };
        // The decoder goes on at the next frame that is whole.
        const auto error = [](const FLAC__StreamDecoder*, FLAC__StreamDecoderErrorStatus, void*) {};
        FLAC__stream_decoder_set_metadata_respond(m_decoder.get(), FLAC__METADATA_TYPE_VORBIS_COMMENT);
        const auto start = isInOgg ? FLAC__stream_decoder_init_ogg_stream : FLAC__stream_decoder_init_stream;
        if (start(m_decoder.get(), input, nullptr, nullptr, nullptr, nullptr, output, metadata, error, this) ==
            FLAC__STREAM_DECODER_INIT_STATUS_OK)
            FLAC__stream_decoder_process_until_end_of_metadata(m_decoder.get());
        if (!isInOgg)
            forBrowsers = content;
    }

    std::span<const float> read() override
    {
        m_block.clear();
        for (bool canGoOn = true; canGoOn && m_block.empty();)
            canGoOn = FLAC__stream_decoder_get_state(m_decoder.get()) < FLAC__STREAM_DECODER_END_OF_STREAM &&
                      FLAC__stream_decoder_process_single(m_decoder.get()) != 0;
        return m_block;
    }

private:
    void describe(const FLAC__StreamMetadata& block)
    {
        if (block.type == FLAC__METADATA_TYPE_STREAMINFO) {
            const FLAC__StreamMetadata_StreamInfo& info = block.data.stream_info;
            rate = static_cast<int>(info.sample_rate);
            speakers = waveSpeakers(static_cast<int>(info.channels));
            // An encoder that writes to a pipe leaves it 0.
            if (info.total_samples > 0)
                frames = static_cast<std::int64_t>(info.total_samples);
            return;
        }
        const QByteArray key = "WAVEFORMATEXTENSIBLE_CHANNEL_MASK=";
        const FLAC__StreamMetadata_VorbisComment& tags = block.data.vorbis_comment;
        for (const FLAC__StreamMetadata_VorbisComment_Entry& tag : std::span(tags.comments, tags.num_comments)) {
            const QByteArray text = QByteArray::fromRawData(reinterpret_cast<const char*>(tag.entry), tag.length);
            if (text.left(key.size()).toUpper() == key)
                speakers = waveSpeakers(channels(), text.mid(key.size()).toUInt(nullptr, 16));
        }
    }

    FLAC__StreamDecoderWriteStatus take(const FLAC__FrameHeader& header, const FLAC__int32* const* planes)
    {
        // Silence packs to almost nothing, and one call may bring many frames of it in the place of damaged ones.
        constexpr std::size_t largestBlock = std::size_t{1} << 23U;
        if (header.channels != speakers.size() || m_block.size() > largestBlock)
            return FLAC__STREAM_DECODER_WRITE_STATUS_ABORT;
        const float scale = std::ldexp(1.0F, 1 - static_cast<int>(header.bits_per_sample));
        for (std::uint32_t frame = 0; frame < header.blocksize; ++frame)
            for (const FLAC__int32* plane : std::span(planes, header.channels))
                m_block.push_back(static_cast<float>(plane[frame]) * scale);
        return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
    }

    std::string_view m_rest;
    std::vector<float> m_block;
    std::unique_ptr<FLAC__StreamDecoder, decltype(&FLAC__stream_decoder_delete)> m_decoder{FLAC__stream_decoder_new(),
                                                                                           FLAC__stream_decoder_delete};
};

} // namespace

OpenedSound openFlac(std::string_view content, bool isInOgg)
{
    auto stream = std::make_unique<FlacStream>(content, isInOgg);
    if (stream->rate == 0)
        return unreadableSound(localized("The FLAC header cannot be read."));
    return stream;
}

} // namespace brickloop
