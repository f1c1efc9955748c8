#pragma once

#include "ui/document/subject.h"

#include <QWidget>

class QActionGroup;
class QComboBox;
class QMenu;

namespace oddscope {
struct TextTable;
}

namespace oddscope::ui {

/// What reading a table has left open.
struct ReadingFacts {
    QStringList sheets;
    QString sheet; ///< the one that was read
    bool decimalMarkInDoubt = false;
};

ReadingFacts readingFactsOf(const TextTable& table);

/// A row with all that the user can say about how a table is read. The encoding, the header and the marks for missing
/// values are in a menu. The sheet and the decimal mark show only where the table calls for them.
class ReadingOptions : public QWidget {
    Q_OBJECT

public:
    ReadingOptions();

    /// Hidden without a path. The facts of the same path stay, so that there is a way on from a sheet that fails.
    void setFile(const TableFile& file);
    void showFacts(const ReadingFacts& facts);

signals:
    /// The table is to be read again like this. It comes from the event loop, so a slot may delete this widget.
    void chosen(const oddscope::ui::TableFile& file);

private:
    QWidget* makeMenuButton();
    void addHeaderChoices();
    void addMissingChoices(QMenu& menu);
    void addChoice(const QString& text, QComboBox* box);
    void tickPresentChoices();
    void askMissingMarks();
    void announce();

    TableFile file_;
    QComboBox* sheet_;
    QComboBox* mark_;
    QMenu* encodings_ = nullptr;
    QMenu* headers_ = nullptr;
    QActionGroup* missing_ = nullptr;
};

} // namespace oddscope::ui
