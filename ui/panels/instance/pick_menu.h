#pragma once

#include "ui/jobs/job.h"

#include <QMenu>

#include <optional>

namespace oddscope::ui {

class Document;

/// Picks an instance of a chosen decision: at random, the most probable, the most or the least robust.
class PickMenu : public QMenu {
    Q_OBJECT

public:
    enum class Way { Uniform, FromNetwork, MostProbable, MostRobust, LeastRobust };

    PickMenu(Document& document, QWidget* parent);

    /// Picks in the same way as last time; at first, uniformly among the instances of the present decision.
    void pickAgain();
    void cancel() { job_.cancel(); }

signals:
    void searchingChanged(bool searching);
    /// After the pick has become the instance, or has failed. `caveat` is empty when the pick is all it claims to be.
    void finished(const QString& caveat);

private:
    void fill(QMenu& menu, Way way);
    void pick(Way way, int decision);
    static QString caveatFor(Way way);

    Document& document_;
    Job job_;
    Way lastWay_ = Way::Uniform;
    std::optional<int> lastDecision_;
};

} // namespace oddscope::ui
