#pragma once

#include "ui/document/document.h"
#include "ui/jobs/job.h"

#include <QScrollArea>

class QGridLayout;
class QVBoxLayout;

namespace oddscope::ui {

struct Example {
    QString path;
    QString title;
    QString story;
    ProjectPtr project;
};

/// The ways to begin: `actions`, the recent files and the examples.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(Document& document, const QList<QAction*>& actions);

    /// Empty until they have been read.
    const QList<Example>& examples() const { return examples_; }

protected:
    void showEvent(QShowEvent* event) override;
    bool event(QEvent* event) override;

private:
    void listRecentFiles();
    void listExamples(const QList<Example>& examples);
    void placeExamples();

    Document& document_;
    QVBoxLayout* recent_;
    QGridLayout* cards_;
    QList<Example> examples_;
    QWidgetList exampleCards_;
    Job reading_;
};

} // namespace oddscope::ui
