#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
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
    QStringList searchedWords() const;
    /// The pages, or during a search the sections that it finds.
    void listContents();
    /// Marks the searched words on the page, or else the page in the list.
    void markPlace();
    void follow(const QUrl& link);
    /// Spaces out the page that has just been loaded, fits its pictures, and scrolls to the heading that `url` names.
    void dress(const QUrl& url);

    QLineEdit* search_;
    QLabel* nothingFound_;
    QListWidget* contents_;
    QTextBrowser* browser_;
};

} // namespace oddscope::ui
