#include "editor/app/SidePanel.h"
#include "editor/app/StudioWindow.h"

#include <QDockWidget>
#include <QStackedWidget>
#include <QStyle>

namespace brickloop {

void StudioWindow::resetLayout()
{
    m_stowedDocks.reset();
    for (QDockWidget* dock : m_docks.values() + QList{m_palette}) {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    addDockWidget(Qt::LeftDockWidgetArea, m_docks["library"]);
    addDockWidget(Qt::LeftDockWidgetArea, m_docks["outline"]);
    addDockWidget(Qt::RightDockWidgetArea, m_palette);
    addDockWidget(Qt::RightDockWidgetArea, m_docks["inspector"]);
    tabifyDockWidget(m_docks["inspector"], m_docks["history"]);
    addDockWidget(Qt::BottomDockWidgetArea, m_docks["problems"]);
    for (QDockWidget* dock : m_docks)
        dock->setVisible(dock != m_docks["problems"]);
    m_docks["inspector"]->raise();
    // Less in a low window, to leave the inspector some rows.
    m_paletteHeight = std::min(400, height() * 55 / 100);
    showPalette();
    resizeDocks({m_docks["library"], m_docks["inspector"]}, {246, 290}, Qt::Horizontal);
    resizeDocks({m_docks["library"], m_docks["outline"], m_docks["problems"]}, {330, 350, 120}, Qt::Vertical);
    if (m_libraryBeforePlay) {
        m_libraryBeforePlay = {true, {330, 350}};
        showLibraryDock(false);
    }
    m_sidePanel->rejoinLayout();
}

// Not by restoreState, which crashes while a dock or a separator is being dragged.
void StudioWindow::toggleDocks()
{
    if (!m_stowedDocks) {
        m_stowedDocks.emplace();
        for (QDockWidget* dock : m_docks)
            if (!dock->isHidden())
                m_stowedDocks->push_back({dock, dock->size(), !dock->visibleRegion().isEmpty()});
        showPalette();
        for (QDockWidget* dock : m_docks)
            dock->hide();
        return;
    }
    QList<QDockWidget*> docks;
    QList<int> widths;
    QList<int> heights;
    for (const StowedDock& stowed : *m_stowedDocks)
        stowed.dock->show();
    for (const StowedDock& stowed : *m_stowedDocks) {
        if (!stowed.wasInFront || stowed.dock->isFloating())
            continue;
        stowed.dock->raise();
        docks.append(stowed.dock);
        widths.append(stowed.size.width());
        heights.append(stowed.size.height());
    }
    resizeDocks(docks, widths, Qt::Horizontal);
    resizeDocks(docks, heights, Qt::Vertical);
    m_stowedDocks.reset();
    showPalette();
}

void StudioWindow::connectLoopToggle()
{
    QDockWidget* dock = m_docks["library"];
    connect(m_loopToggle, &QAction::toggled, this, [this, dock](bool isOn) {
        if (m_libraryBeforePlay && isOn == dock->isHidden())
            showLibraryDock(isOn);
    });
    connect(dock->toggleViewAction(), &QAction::toggled, this, [this, dock] {
        if (m_libraryBeforePlay && !m_stowedDocks)
            m_loopToggle->setChecked(!dock->isHidden());
    });
}

void StudioWindow::swapLibraryAndLoop()
{
    const bool areStowed = m_stowedDocks.has_value();
    if (areStowed)
        toggleDocks();
    if (m_showsPlay) {
        m_libraryBeforePlay = {!m_docks["library"]->isHidden(),
                               {m_docks["library"]->height(), m_docks["outline"]->height()}};
        showLibraryDock(m_loopToggle->isChecked());
    } else {
        // Showing or hiding the dock changes the toggle, whose state must survive until the next play.
        const bool wantsLoop = m_loopToggle->isChecked();
        showLibraryDock(m_libraryBeforePlay->isShown);
        m_libraryBeforePlay.reset();
        m_loopToggle->setChecked(wantsLoop);
    }
    if (areStowed)
        toggleDocks();
}

void StudioWindow::showLibraryDock(bool isShown)
{
    m_docks["library"]->setVisible(isShown);
    // Qt would give the dock another height each time that it is shown.
    if (isShown && m_libraryBeforePlay->isShown)
        resizeDocks({m_docks["library"], m_docks["outline"]}, m_libraryBeforePlay->heights, Qt::Vertical);
}

void StudioWindow::showPalette()
{
    const bool isWanted =
        &currentWorkspace() == &m_workspaces.front() && !m_document.game().tilesets.empty() && !m_stowedDocks;
    if (isWanted != m_palette->isHidden())
        return;
    // Qt would make the palette lower each time that it is shown.
    if (m_palette->isVisible())
        m_paletteHeight = m_palette->height();
    m_palette->setVisible(isWanted);
    if (const int room = m_center->height() - style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent); isWanted)
        resizeDocks({m_palette, m_docks["inspector"]}, {m_paletteHeight, std::max(1, room - m_paletteHeight)},
                    Qt::Vertical);
}

} // namespace brickloop
