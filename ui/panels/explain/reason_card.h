#pragma once

#include "ui/panels/explain/reason_page.h"

#include <QAbstractButton>

namespace oddscope::ui {

/// One explanation as a whole sentence, with a note below it. It is checked while its highlight is the present one.
class ReasonCard : public QAbstractButton {
    Q_OBJECT

public:
    ReasonCard(const char* name, Pointing& pointing);

    void setReason(const Sentence& sentence, const QString& note, Highlight highlight);
    /// Says why there is no explanation, or with no words that it is being searched for.
    void setNothing(const QString& why);
    /// Keeps its words for the moment until the next come, but can no longer be chosen.
    void suspend() { highlight_ = {}; }
    /// Catches up with the present highlight.
    void follow();

    const QString& sentence() const { return sentence_.text; }
    const QString& note() const { return note_.text; }

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void nextCheckState() override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Pointing& pointing_;
    Sentence sentence_;
    Sentence note_;
    Highlight highlight_;
};

} // namespace oddscope::ui
