#pragma once

#include "editor/document/Document.h"

#include <QAbstractScrollArea>

namespace brickloop {

/// The seconds that the timeline shows: one pass, and the time by which particles outlive it.
double shownLength(const Drawing& drawing, const Storyboard& storyboard);

/// The selected storyboard's keyframes under a ruler: a row for its cues, for each part, and for each track.
class DopeSheet : public QAbstractScrollArea {
    Q_OBJECT
public:
    /// One row. Its keys are those of its tracks.
    struct Lane {
        QString label;
        std::string part;
        std::vector<int> tracks;
        int depth = 0;
        bool isPart = false;
    };

    static constexpr int labelWidth = 150;
    static constexpr int rulerHeight = 32;
    static constexpr int laneHeight = 20;

    explicit DopeSheet(Document& document);

    bool snaps = true;
    const std::vector<Lane>& lanes() const { return m_lanes; }
    // In the viewport.
    double xOf(double time) const;
    double yOf(int lane) const;
    /// The height of the grips at the ends of the selected keyframes, which stretch them.
    static constexpr double stretchGripY = rulerHeight - 5;
    void fitTime();
    /// Hides the parts that have no track, but for those that are selected.
    void showAnimatedOnly(bool isOn);
    void collapseAll(bool isCollapsed);

Q_SIGNALS:
    /// Another storyboard shows. One with many rows opens with only its animated parts, collapsed.
    void opened(bool isCompact);
    void scrubbed();
    void playToggled();
    void menuAsked(QPoint place);
    /// By a double click on the row of cues.
    void cueAsked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    enum class Gesture { None, Scrub, Marquee, Move, Stretch };

    void follow();
    void listLanes();
    void addLanes(const std::vector<Part>& parts, int depth);
    bool isCollapsed(const std::string& part) const { return m_toggled.contains(part) != m_collapsesAll; }
    /// The shown length of the selected storyboard, or 0 without one.
    double length() const;
    void updateScrollBars();
    double timeAt(double x) const;
    /// -1 outside the rows.
    int laneAt(double y) const;
    /// The distance between labelled marks of the ruler, in seconds.
    double rulerStep() const;
    /// To the ruler's fine marks, or to a keyframe or the playhead nearby.
    double snapped(double time, Qt::KeyboardModifiers modifiers) const;
    std::vector<KeyId> keysOf(const Lane& lane) const;
    std::set<KeyId> keysIn(const QRectF& area) const;
    void pressLabel(int lane, const QMouseEvent& event);
    void pressKeys(const QMouseEvent& event);
    void setPlayhead(double time);
    void paintLane(QPainter& painter, int index) const;
    void paintRuler(QPainter& painter) const;

    Document& m_document;
    /// Lies over the ruler only to give it a name, for screen readers and tutorials.
    QWidget* m_ruler;
    std::vector<Lane> m_lanes;
    bool m_showsAnimatedOnly = false;
    bool m_collapsesAll = false;
    /// The parts that the user has collapsed, or with `m_collapsesAll` expanded.
    std::set<std::string> m_toggled;
    std::pair<std::string, int> m_shownStoryboard;
    Names m_shownParts;
    double m_pixelsPerSecond = 400;
    bool m_staysFitted = true;
    Gesture m_gesture = Gesture::None;
    QPointF m_pressedAt;
    QPointF m_pointer;
    bool m_hasDragged = false;
    /// The time that was grabbed, and for a stretch the time that stays.
    double m_grabbedTime = 0;
    double m_anchorTime = 0;
};

} // namespace brickloop
