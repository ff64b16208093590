#pragma once

#include <QComboBox>

namespace brickloop {

/// A combo box that keeps the keys that it can use from the window's shortcuts. Typing opens its list and searches
/// there, so nothing is chosen until Enter.
class DropDown : public QComboBox {
    Q_OBJECT
public:
    DropDown();

    void showPopup() override;
    /// In a narrower box, the text ends in an ellipsis.
    int widthForCurrentText() const;

Q_SIGNALS:
    /// After `activated`, if the choice was made in the open list.
    void picked();

protected:
    bool event(QEvent* event) override;
    /// Tab in the open list takes its current entry, and moves the focus on.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int roomForText() const;

    bool m_wasOpened = false;
};

} // namespace brickloop
