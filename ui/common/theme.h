#pragma once

#include <QColor>
#include <QObject>

class QIcon;
class QPainter;
class QRectF;

namespace oddscope::ui {

/// The colours and sizes of everything that we draw ourselves. Type follows QApplication::font().
struct Theme {
    bool dark = false;
    double scale = 1; ///< for line widths and markers; larger in presentation mode

    QColor canvas;  ///< behind drawings and plots
    QColor surface; ///< the inside of a node or a card
    QColor text;
    QColor mutedText;
    QColor line;      ///< edges, outlines and axes
    QColor grid;      ///< separators, and whatever is faded out
    QColor accent;    ///< the selection and the present path
    QColor highlight; ///< the chosen explanation
    QColor second;    ///< the instance that is drawn beside the present one
    QColor good;
    QColor warning;
    QColor error;

    /// The first eight are colour-blind safe, and they repeat after 24. `decision` may be `impossible`.
    QColor classColor(int decision) const;
    /// For things that are not classes, such as curves.
    QColor seriesColor(int index) const;
    /// A sequential scale from 0 to 1.
    QColor heatColor(double share) const;
    /// `color` thinned with the surface, so that `text` can be read on it.
    QColor tint(const QColor& color, double strength = 0.2) const;

    /// Exports use the light theme, whatever the window shows.
    static Theme make(bool dark, bool presentation = false);
};

/// The window's present theme.
const Theme& theme();
/// Sets the theme, and with it the application's palette and font.
void applyTheme(bool dark, bool presentation);

class ThemeSignals : public QObject {
    Q_OBJECT

signals:
    void changed();
};
ThemeSignals* themeSignals();

/// Black or white, whichever reads better on `background`.
QColor textColorOn(const QColor& background);

/// A shape per class, so that colour is never the only signal: as a character, painted, and as an icon.
QString classSymbol(int decision);
void paintClassMarker(QPainter& painter, const QRectF& box, int decision, const QColor& color);
QIcon classIcon(int decision);
/// The same for curves.
Qt::PenStyle classPenStyle(int decision);

} // namespace oddscope::ui
