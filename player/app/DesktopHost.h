#pragma once

#include "gamecore/screens/ScreenHost.h"

#include <QSettings>

#include <functional>
class QWidget;

namespace brickloop {

/// Stores the screens' settings and records in QSettings.
class DesktopHost : public ScreenHost {
public:
    explicit DesktopHost(QWidget& view) : m_view(view) {}

    std::string read(const std::string& key) const override;
    void write(const std::string& key, const std::string& value) override;
    std::vector<HighScore> legacyScores(const std::string& id) const override;
    std::string today() const override;
    int newSeed() override;
    std::optional<bool> isFullScreen() const override;
    void toggleFullScreen() override;
    std::string leaveLabel() const override { return label; }
    void leave() override { onLeave(); }

    std::string label;
    std::function<void()> onLeave;

private:
    QWidget& m_view;
    /// Kept open, so that values which cannot be written to disk still last for this run.
    mutable QSettings m_store;
};

} // namespace brickloop
