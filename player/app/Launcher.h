#pragma once

#include <QWidget>

class QListWidget;

namespace brickloop {

class GameGallery;

/// Offers the built-in games, recent files and Open.
class Launcher : public QWidget {
    Q_OBJECT

public:
    explicit Launcher(QWidget* parent = nullptr);

Q_SIGNALS:
    void chosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    GameGallery* m_gallery;
    QListWidget* m_recent;
};

} // namespace brickloop
