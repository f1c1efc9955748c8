#include "ui/shell/manual_pages.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

#include <algorithm>

namespace oddscope::ui {
namespace {

QString pagePath(const QString& name) {
    return QStringLiteral(":/docs/manual/%1.md").arg(name);
}

QString textOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

struct ManualSection {
    ManualEntry entry;
    QString heading;
    QString text;
};

QList<ManualSection> readSections() {
    QList<ManualSection> sections;
    for (const ManualEntry& page : manualPages()) {
        QTextDocument document;
        document.setMarkdown(textOf(':' + page.url.path()));
        sections.append({page, page.title, {}});
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 1) {
                sections.append({{page.title + " › " + block.text(), page.url}, block.text(), {}});
                sections.last().entry.url.setFragment(anchorOf(block.text()));
            }
            sections.last().text += block.text() + '\n';
        }
    }
    return sections;
}

} // namespace

QUrl manualUrl(const QString& topic) {
    const QString path = pagePath(topic.section('#', 0, 0));
    QUrl url("qrc" + (QFile::exists(path) ? path : pagePath("index")));
    url.setFragment(topic.section('#', 1));
    return url;
}

QList<ManualEntry> manualPages() {
    static const QRegularExpression link(R"(\]\(([^)#:]+\.md))");
    QStringList paths = {pagePath("index")};
    for (const QRegularExpressionMatch& match : link.globalMatch(textOf(paths.first()))) {
        paths.append(QDir::cleanPath(":/docs/manual/" + match.captured(1)));
    }
    paths.removeDuplicates();
    QList<ManualEntry> pages;
    for (const QString& path : paths) {
        pages.append({textOf(path).section('\n', 0, 0).section(' ', 1), QUrl("qrc" + path)});
    }
    return pages;
}

QList<ManualEntry> searchManual(const QStringList& words) {
    static const QList<ManualSection> sections = readSections();
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QList<ManualEntry> inHeading;
    QList<ManualEntry> inText;
    for (const ManualSection& section : sections) {
        if (hasAll(section.text)) {
            (hasAll(section.heading) ? inHeading : inText).append(section.entry);
        }
    }
    return inHeading + inText;
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace oddscope::ui
