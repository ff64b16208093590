#pragma once

#include "editor/document/PixelFrameEdits.h"
#include "editor/document/PixelImages.h"

#include <QTimer>

namespace brickloop {

/// The frame that is being edited, decoded and kept in step with the document.
class PixelSession : public QObject {
    Q_OBJECT
public:
    explicit PixelSession(Document& document);

    Document& document() const { return m_document; }
    void open(const PixelTarget& target);
    /// Frees the pixels, and stops following the document.
    void close();
    const PixelTarget& target() const { return m_target; }
    /// Why there are no frames.
    const std::string& fault() const { return m_fault; }

    int frameCount() const { return static_cast<int>(m_frames.size()); }
    int frame() const { return m_frame; }
    void showFrame(int frame);
    /// The current frame, with the stroke that is under way. Null when there are no frames.
    const QImage& picture() const { return m_picture; }
    QImage pictureOf(int frame) const;
    /// The image that holds the frame, without that stroke. There must be a frame.
    const std::string& imageName() const { return m_frames[m_frame].image; }
    const QImage& sheet() const { return m_sheets.at(imageName()).pixels; }

    /// The picture shows in the editor at once, and in the rest of the studio several times a second.
    void preview(const QImage& picture);
    /// Makes what was previewed one entry in the history, unless it changed nothing.
    void commit(const QString& label, const QString& mergeKey = {});
    void cancel();
    /// Like `Document::attempt`, but also emits `refused` on failure.
    bool attempt(const QString& label, const Attempt& change);
    void changeFrames(const QString& label, const FrameChange& change);

Q_SIGNALS:
    /// For every change but a preview.
    void changed();
    void pictureChanged();
    /// Another frame shows, or something other than `commit` has changed this one. Tools drop their state.
    void pictureReplaced();
    void refused(const QString& cause);

private:
    struct Sheet {
        Bytes file;
        QImage pixels;
    };

    void follow();
    Result<> load(const std::vector<PixelFrame>& frames);
    QImage storedPicture(int frame) const;
    /// Previews the picture in the document, and returns the sheet with it.
    Sheet write();

    Document& m_document;
    PixelTarget m_target;
    bool m_isOpen = false;
    std::string m_fault;
    std::vector<PixelFrame> m_frames;
    int m_frame = 0;
    std::map<std::string, Sheet> m_sheets;
    QImage m_picture;
    PngEncoder m_encoder;
    QTimer m_previewDelay;
    bool m_isWriting = false;
};

} // namespace brickloop
