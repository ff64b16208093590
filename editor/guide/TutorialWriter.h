#pragma once

#include "editor/document/Document.h"
#include "editor/tutorial/Tutorial.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;
class QToolBar;
class QVBoxLayout;

namespace brickloop {

/// Where a teacher writes the game's tutorial and records its steps. Each change is an edit of the document.
class TutorialWriter : public QScrollArea {
    Q_OBJECT
public:
    explicit TutorialWriter(Document& document);

    /// Ends a trial of the tutorial, if one is under way, and so restores the starter.
    void begin();

private:
    void addStepList(QVBoxLayout& layout);
    void addStepFields(QVBoxLayout& layout);
    void addRecorder(QVBoxLayout& layout);
    void addTutorialButtons(QVBoxLayout& layout);

    /// Shows the document's tutorial.
    void fill();
    void fillStep();
    void fillPoint(const TutorialStep& step);
    void fillRecorder(const TutorialStep& step);

    /// Changes in a row with the same `mergeKey` are one entry in the history, as typing a text should be.
    void change(const QString& label, const std::function<void(Tutorial&)>& edit, const QString& mergeKey = {});
    void changeStep(const QString& label, const std::function<void(TutorialStep&)>& edit, const QString& mergeKey = {});
    void moveStep(int by);
    void startDraft(const QString& label, int step);
    /// The game has no tutorial of its own until the first thing is written.
    bool isBlank() const;
    /// The game, with the tutorial as it shows here.
    Game starter() const;
    /// Shows the cause if there is no game.
    void replaceGame(const QString& label, const Result<Game>& game);
    void showFault(const std::string& cause);
    void handOut();

    Document& m_document;
    /// The tutorial's JSON, as it was last shown.
    Shared<std::string> m_source;
    Result<Tutorial> m_tutorial;
    int m_step = 0;
    /// The assets of the starter while a draft stands in for it.
    FileTree m_starterFiles;
    bool m_isFilling = false;

    QWidget* m_fields;
    QLineEdit* m_title;
    QToolBar* m_stepBar;
    QListWidget* m_steps;
    QLineEdit* m_stepTitle;
    QPlainTextEdit* m_stepText;
    QComboBox* m_point;
    QComboBox* m_until;
    QLabel* m_recorderStatus;
    QLabel* m_fault;
    QCheckBox* m_exact;
    QPushButton* m_record = nullptr;
    QPushButton* m_forget = nullptr;
    QPushButton* m_keep = nullptr;
    QPushButton* m_discard = nullptr;
    QPushButton* m_try = nullptr;
    QPushButton* m_handOut = nullptr;
    QPushButton* m_remove = nullptr;
};

} // namespace brickloop
