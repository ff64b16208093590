#include "editor/tutorial/Prose.h"

#include "gamecore/paint/QtTypes.h"

#include <QRegularExpression>

namespace brickloop {

namespace {

/// How one output format marks prose. `%1` stands for the marked text.
struct ProseStyle {
    QString control;
    QString typed;
    QString (*escape)(const QString&);
    bool escapesTyped;
};

QString styledProse(const std::string& prose, const ProseStyle& style)
{
    static const QRegularExpression marked(R"(\*\*([^*\n]+)\*\*|`([^`\n]+)`)");
    const QString text = toQt(prose);
    QString styled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : marked.globalMatch(text)) {
        styled += style.escape(text.mid(done, match.capturedStart() - done));
        styled += match.hasCaptured(1) ? style.control.arg(style.escape(match.captured(1)))
                  : style.escapesTyped ? style.typed.arg(style.escape(match.captured(2)))
                                       : style.typed.arg(match.captured(2));
        done = match.capturedEnd();
    }
    return styled + style.escape(text.mid(done));
}

QString escapedForMarkdown(const QString& text)
{
    static const QRegularExpression special(R"(([\\`*_<\[\]#|~&]))");
    return QString(text).replace(special, R"(\\1)");
}

std::string markdownOfProse(const std::string& prose)
{
    return fromQt(styledProse(prose, {"**%1**", "`%1`", escapedForMarkdown, false}));
}

std::string markdownOfTitle(const std::string& title)
{
    return fromQt(escapedForMarkdown(toQt(title).simplified()));
}

} // namespace

QString proseAsHtml(const std::string& prose)
{
    const auto escape = [](const QString& text) {
        return text.toHtmlEscaped().replace("\n\n", "</p><p>").replace('\n', "<br>");
    };
    return "<p>" + styledProse(prose, {"<b>%1</b>", "<b><code>%1</code></b>", escape, true}) + "</p>";
}

std::string tutorialAsMarkdown(const Tutorial& tutorial)
{
    Names blocks{"# " + markdownOfTitle(tutorial.title), markdownOfProse(tutorial.text)};
    for (int number = 1; const TutorialStep& step : tutorial.steps) {
        blocks.push_back(fmt::format("## {}. {}", number++, markdownOfTitle(step.title)));
        blocks.push_back(markdownOfProse(step.text));
        if (!step.picture.empty())
            blocks.push_back(fmt::format("![{}](images/{}.png)", markdownOfTitle(step.title), step.picture));
    }
    Names links;
    for (const std::string& page : tutorial.reading)
        links.push_back(fmt::format("[{}]({}.md)", fromQt(toQt(page).replace('-', ' ')), page));
    if (!links.empty())
        blocks.push_back(localized("Read on in the manual: {}.", join(links, ", ")));
    std::erase(blocks, "");
    return join(blocks, "\n\n") + '\n';
}

} // namespace brickloop
