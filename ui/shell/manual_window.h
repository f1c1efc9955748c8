#pragma once

#include <QWidget>

class QListWidget;
class QTextBrowser;
class QUrl;

namespace oddscope::ui {

/// Shows the pages under docs/, which are built into the program.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Such as "explain" or "explain#baselines". A topic that has no page leads to the index.
    void showTopic(const QString& topic);

private:
    void follow(const QUrl& link);
    /// Spaces out the page that has just been loaded, fits its pictures, and scrolls to the heading that `url` names.
    void dress(const QUrl& url);

    QListWidget* contents_;
    QTextBrowser* browser_;
};

} // namespace oddscope::ui
