#pragma once

#include "ui/panels/verify/check_panel.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;

namespace oddscope::ui {

class LinkTable;
class VerdictLine;

/// Where the present diagram decides differently from another classifier over the same features.
class ComparePanel : public CheckPanel {
    Q_OBJECT

public:
    explicit ComparePanel(Document& document);

private:
    /// In the order of the list that offers them.
    enum class Source { Threshold, BeforeEdit, Kept, File };
    struct Result;

    Source source() const;
    bool updateQuestion() override;
    void check() override;
    void present() override;
    void compareWith(const std::shared_ptr<const Compilation>& other);
    void keepDiagram();
    void chooseFile();

    std::shared_ptr<const Compilation> kept_;
    QString keptDescription_;
    QString path_;
    std::shared_ptr<const Result> result_;
    QComboBox* source_;
    QDoubleSpinBox* threshold_;
    QPushButton* keep_;
    QPushButton* choose_;
    QLabel* about_;
    VerdictLine* verdict_;
    LinkTable* changes_;
    QLabel* note_;
};

} // namespace oddscope::ui
