#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace oddscope::ui {

class Document;
class FocusPicker;

/// Above the diagram: says that it is a focus and what is held, or offers one for a diagram that is too large to read.
class FocusBar : public QWidget {
    Q_OBJECT

public:
    explicit FocusBar(Document& document, QWidget* parent = nullptr);

    /// Hides itself where there is no focus and none is `offered`.
    void refresh(bool offered);
    void pickFeatures();
    /// Compiles the whole diagram if there is none, however long that may take.
    void showWhole();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString summary() const;

    Document& document_;
    QLabel* label_;
    QPushButton* start_;
    QPushButton* pick_;
    QPushButton* whole_;
    QBoxLayout* parts_;
    FocusPicker* picker_ = nullptr;
};

} // namespace oddscope::ui
