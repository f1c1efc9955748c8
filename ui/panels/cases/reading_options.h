#pragma once

#include "ui/document/subject.h"

#include <QWidget>

class QComboBox;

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

/// A row with the choice of a workbook's sheet, and of what a number such as 1.169 means. It shows only the choices
/// that the table calls for, and is hidden while there are none.
class ReadingOptions : public QWidget {
    Q_OBJECT

public:
    ReadingOptions();

    void showFor(const TableFile& file, const ReadingFacts& facts);

signals:
    /// The table is to be read again like this. It comes from the event loop, so a slot may delete this widget.
    void chosen(const oddscope::ui::TableFile& file);

private:
    void addChoice(const QString& text, QComboBox* box);
    void choose(const TableFile& file);

    TableFile file_;
    QComboBox* sheet_;
    QComboBox* mark_;
};

} // namespace oddscope::ui
