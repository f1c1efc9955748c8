#pragma once

#include "ui/document/answers.h"
#include "ui/document/panel.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;

namespace oddscope::ui {

/// Why the highlighted sufficient reason needs the selected feature: a case that agrees with the rest of the reason,
/// and goes the other way. It is hidden while no such reason is highlighted.
class WitnessPanel : public Panel {
    Q_OBJECT

public:
    explicit WitnessPanel(Document& document, QWidget* parent = nullptr);

    /// It stays hidden beside answers that show no guarantee.
    void setWelcome(bool welcome);

protected:
    void refresh(Changes changes) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Empty unless a sufficient reason is highlighted.
    FeatureSet reason() const;
    /// The selected feature if it is one of the reason's, and otherwise -1.
    int feature() const;
    void listFeatures();
    QString describe(const Lookup& lookup) const;
    void drawBeside(const Instance& witness);

    Answers& answers_;
    Steady<Lookup> witness_;
    FeatureSet listed_;
    QStringList names_; ///< of those
    bool welcome_ = true;
    QComboBox* features_;
    QPushButton* visit_;
    QLabel* text_;
    QBoxLayout* row_;
};

} // namespace oddscope::ui
