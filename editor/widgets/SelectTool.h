#pragma once

#include "editor/document/Document.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Handles.h"

namespace brickloop {

/// Selects by click and by marquee, and moves, resizes and turns what is selected. An `Id` names one thing on the
/// canvas.
template <class Id> class SelectTool : public Tool {
public:
    void hover(const Pointer& pointer) override
    {
        const std::optional<Handles> shown = handles();
        m_view.setCursor(shown ? shown->cursorAt(pointer.at) : Qt::ArrowCursor);
    }

    void press(const Pointer& pointer) override
    {
        const bool isLeft = pointer.button == Qt::LeftButton;
        m_handlesAtPress = handles();
        if (const auto grip = m_handlesAtPress && isLeft ? m_handlesAtPress->gripAt(pointer.at) : std::nullopt) {
            m_grip = *grip;
            m_gesture = Gesture::Grip;
            return;
        }
        const std::optional<Id> hit = itemAt(pointer.at);
        m_gesture = !isLeft ? Gesture::None : hit ? Gesture::Move : Gesture::Marquee;
        m_pressedAgain = hit && std::ranges::count(selected(), *hit) > 0 ? hit : std::nullopt;
        if (!hit)
            return;
        Ids ids = pointer.withShift() || m_pressedAgain ? selected() : Ids();
        if (!m_pressedAgain)
            ids.push_back(*hit);
        select(ids);
    }

    void drag(const Pointer& pointer) override
    {
        if (pointer.hasDragged && m_gesture == Gesture::Move)
            preview(Reshape::move(offsetOf(pointer)));
        else if (pointer.hasDragged && m_gesture == Gesture::Grip)
            preview(m_handlesAtPress->dragged(m_grip, pointer, [&](Vec2 point) { return snapped(point, pointer); }));
    }

    void release(const Pointer& pointer) override
    {
        const Gesture gesture = std::exchange(m_gesture, Gesture::None);
        Ids ids = pointer.withShift() ? selected() : Ids();
        if (pointer.button == Qt::RightButton) {
            showMenu(m_view.mapToGlobal(m_view.toPixel(pointer.at).toPoint()));
        } else if (gesture == Gesture::Marquee) {
            if (pointer.hasDragged)
                addItemsIn(Rect::at(pointer.start).united(Rect::at(pointer.at)), ids);
            select(ids);
        } else if (gesture == Gesture::Move && !pointer.hasDragged && m_pressedAgain) {
            select(std::erase(ids, *m_pressedAgain) > 0 ? ids : Ids{*m_pressedAgain});
        } else {
            m_document.commit(gesture == Gesture::Move    ? tr("Move", "verb")
                              : m_grip == Handles::Grip() ? tr("Rotate")
                                                          : tr("Resize"));
        }
    }

    void cancel() override
    {
        if (std::exchange(m_gesture, Gesture::None) != Gesture::None)
            m_document.cancel();
    }

    void paint(QPainter& painter) override
    {
        if (const auto pointer = m_view.pointer(); m_gesture == Gesture::Marquee && pointer && pointer->hasDragged)
            paintMarquee(painter, QRectF(m_view.toPixel(pointer->start), m_view.toPixel(pointer->at)).normalized());
        else if (const std::optional<Handles> shown = handles())
            shown->paint(painter, m_view.toPixels());
    }

protected:
    using Ids = std::vector<Id>;
    enum class Gesture { None, Marquee, Move, Grip };

    SelectTool(Canvas& canvas, Document& document) : m_document(document), m_view(canvas) {}

    virtual const Ids& selected() const = 0;
    virtual void select(const Ids& ids) = 0;
    virtual std::optional<Id> itemAt(Vec2 point) const = 0;
    virtual void addItemsIn(const Rect& area, Ids& ids) const = 0;
    /// Nothing while nothing is selected.
    virtual std::optional<Handles> handles() const = 0;
    /// How far a drag moves the selection, and where it takes a grip.
    virtual Vec2 offsetOf(const Pointer& pointer) const = 0;
    virtual Vec2 snapped(Vec2 point, const Pointer& pointer) const = 0;
    virtual void preview(const Reshape& reshape) = 0;
    virtual void showMenu(QPoint place) = 0;

    Document& m_document;
    Gesture m_gesture = Gesture::None;
    /// What is under the press, if it was selected already. Unless a drag follows, it is then selected alone or, with
    /// Shift, dropped.
    std::optional<Id> m_pressedAgain;

private:
    Canvas& m_view;
    std::optional<Handles> m_handlesAtPress;
    Handles::Grip m_grip;
};

} // namespace brickloop
