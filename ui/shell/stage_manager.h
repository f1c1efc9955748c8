#pragma once

#include "ui/panels/lessons/theatre.h"

#include <QPointer>
#include <QWidget>

namespace oddscope::ui {

class Document;
class WorkspaceStack;

/// Takes panels away so that others get their room: for a lesson's scene, in presentation mode, or on request.
class StageManager : public QObject, public Theatre {
    Q_OBJECT

public:
    StageManager(Document& document, WorkspaceStack& stack, QWidget& classifierDock, QObject* parent);

    static bool presenting();

    void arrange(const StageChoice& choice) override;
    void giveBack() override;
    StageChoice arrangement() const override;

    /// Takes away the panels of the workspace that hold none of `kept`.
    void keepOnly(const QWidgetList& kept);
    bool keepsOnlySome() const { return keepsOnlySome_; }
    bool hasTakenAny() const { return !away_.isEmpty(); }
    void showAll();
    /// Turns to the pages that hold `wanted`, and rests there.
    void reveal(QWidget* wanted);
    /// The workspace as it is entered: whole, but in presentation mode without its minor panels, other than `wanted`.
    void rest(const QWidget* wanted = nullptr);
    /// Of the last arrange(), as long as the user has not gone elsewhere.
    const StageChoice& lastChoice() const { return choice_; }

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// In the present workspace; may be null.
    QWidget* panelOf(View view) const;
    bool needsNaming(View view, const QWidget& panel) const;
    QObjectList controlsOf(const SceneSwitch& which) const;
    void setSwitches(const StageChoice& choice);
    void takeAwayTabs(const QWidget& panel);
    void takeAway(QWidget* panel);
    void settle();

    Document& document_;
    WorkspaceStack& stack_;
    QWidget& classifierDock_;
    StageChoice choice_;
    QList<QPointer<QWidget>> away_;
    QList<std::pair<QPointer<QObject>, bool>> switched_; ///< each with the state that a scene found it in
    bool keepsOnlySome_ = false;
};

} // namespace oddscope::ui
