#pragma once

#include <QList>
#include <QString>
#include <QUrl>

namespace oddscope::ui {

/// A page of the manual, or a section of one.
struct ManualEntry {
    QString title;
    QUrl url;
};

/// Of a topic such as "explain" or "explain#baselines". One that has no page leads to the index.
QUrl manualUrl(const QString& topic);

/// The index, and then the pages in the order in which it links to them.
QList<ManualEntry> manualPages();

/// The sections that hold all `words`, first those that have them in their heading.
QList<ManualEntry> searchManual(const QStringList& words);

/// The name by which a link reaches a heading, as on the usual Markdown hosts.
QString anchorOf(const QString& heading);

} // namespace oddscope::ui
