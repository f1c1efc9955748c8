#pragma once

#include "core/cases/table_bias.h"
#include "ui/document/panel.h"
#include "ui/jobs/derived.h"

class QLabel;
class QPushButton;

namespace oddscope::ui {

class LinkTable;
class VerdictLine;
struct TableFile;

/// Reads a table as the Cases workspace does, given the headings that it is likely to have.
using ReadCases = TextTable (*)(const TableFile&, const std::vector<std::string>&, const Control&);

/// The rows of the open table that the protected features can flip, and the decisions in each of their groups.
class TableBiasPanel : public Panel {
    Q_OBJECT

public:
    TableBiasPanel(Document& document, ReadCases read);

protected:
    void refresh(Changes changes) override;

private:
    /// Null while it is being worked out, or cannot be; the verdict then says so.
    std::shared_ptr<const TableBias> request();
    void readAgain();
    void showVerdict(const TableBias& bias);
    void showFeatures(const TableBias& bias);
    void showGroups(const TableBias& bias);
    /// Those that one feature flips by itself, or all.
    void showRows(std::optional<int> feature);
    void loadRow(const TableBias::Flip& flip);
    QString nameOf(int feature) const;
    QString findingText(int feature, int state) const;

    ReadCases read_;
    int readings_ = 0; ///< counts how often a table was opened, since the file may have changed
    Derived<ClassifiedTable> table_;
    Derived<TableBias> bias_;
    QWidget* content_;
    QLabel* heading_;
    VerdictLine* verdict_;
    QPushButton* open_;
    QPushButton* cancel_;
    QPushButton* again_;
    QWidget* details_;
    LinkTable* features_;
    LinkTable* groups_;
    QLabel* rowsCaption_;
    LinkTable* rows_;
};

} // namespace oddscope::ui
