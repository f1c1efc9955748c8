#include "ui/common/theme.h"

#include <QApplication>
#include <QPalette>
#include <QTest>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

using namespace oddscope::ui;

namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple linear(const QColor& color) {
    Triple channels = {color.redF(), color.greenF(), color.blueF()};
    for (double& value : channels) {
        value = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    }
    return channels;
}

Triple times(const Matrix& matrix, const Triple& vector) {
    Triple product{};
    for (std::size_t row = 0; row < 3; ++row) {
        product[row] = std::clamp(std::inner_product(vector.begin(), vector.end(), matrix[row].begin(), 0.0), 0.0, 1.0);
    }
    return product;
}

/// From linear sRGB to CIE XYZ, as shares of white.
constexpr Matrix toXyz = {{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};

/// The ratio of WCAG 2, which asks for 4.5 for text and 3 for shapes.
double contrast(const QColor& a, const QColor& b) {
    const double first = times(toXyz, linear(a))[1] + 0.05;
    const double second = times(toXyz, linear(b))[1] + 0.05;
    return std::max(first / second, second / first);
}

/// Protanopia, deuteranopia and tritanopia, by Machado, Oliveira and Fernandes (2009).
constexpr std::array<Matrix, 3> dichromats = {
    Matrix{{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    Matrix{{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    Matrix{{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}};

Triple cielab(const QColor& color, const Matrix& eye) {
    Triple xyz = times(toXyz, times(eye, linear(color)));
    for (double& value : xyz) {
        value = value > 0.008856 ? std::cbrt(value) : 7.787 * value + 16.0 / 116;
    }
    return {116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
}

double distance(const QColor& a, const QColor& b, const Matrix& eye) {
    const Triple first = cielab(a, eye);
    const Triple second = cielab(b, eye);
    return std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

/// In CIELAB, where about 2 is just noticeable, for the dichromat who finds the two most alike.
double leastDistance(const QColor& a, const QColor& b) {
    double least = 1000;
    for (const Matrix& eye : dichromats) {
        least = std::min(least, distance(a, b, eye));
    }
    return least;
}

QByteArray pairName(const QColor& a, const QColor& b) {
    return (a.name() + " and " + b.name()).toUtf8();
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void init() {
        QFETCH_GLOBAL(bool, dark);
        applyTheme(dark, false);
    }

    void textAndShapesStandOut() {
        const Theme& look = theme();
        for (const QColor& ground : {look.canvas, look.surface, QApplication::palette().window().color()}) {
            for (const QColor& ink : {look.text, look.mutedText, look.accent, look.good, look.warning, look.error}) {
                QVERIFY2(contrast(ink, ground) >= 4.5, pairName(ink, ground));
            }
            QList<QColor> shapes = {look.line, look.highlight, look.second};
            for (int index = 0; index < 24; ++index) {
                shapes.append(look.seriesColor(index));
            }
            for (const QColor& ink : shapes) {
                QVERIFY2(contrast(ink, ground) >= 3, pairName(ink, ground));
            }
        }
    }

    void twoDozenClassesHaveAColourEach() {
        constexpr Matrix usualEye = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
        for (int first = 0; first < 24; ++first) {
            for (int second = 0; second < first; ++second) {
                const QColor a = theme().classColor(first);
                const QColor b = theme().classColor(second);
                QVERIFY2(distance(a, b, usualEye) >= 15, pairName(a, b));
            }
        }
    }

    void colourBlindUsersCanTellClassesAndMarksApart() {
        const Theme& look = theme();
        QVERIFY(leastDistance(QColor(0xc0392b), QColor(0x6b6b1e)) < 10); // a red and a green that they confuse
        QVERIFY(leastDistance(look.classColor(0), look.classColor(1)) >= 50);
        for (int first = 0; first < 8; ++first) {
            for (int second = 0; second < first; ++second) {
                QVERIFY2(leastDistance(look.classColor(first), look.classColor(second)) >= 10,
                         pairName(look.classColor(first), look.classColor(second)));
                QVERIFY(classSymbol(first) != classSymbol(second));
            }
        }
        for (const auto& [a, b] : {std::pair(look.accent, look.highlight),
                                   {look.accent, look.second},
                                   {look.highlight, look.second},
                                   {look.good, look.error}}) {
            QVERIFY2(leastDistance(a, b) >= 10, pairName(a, b));
        }
    }
};

QTEST_MAIN(ThemeTest)
#include "theme_test.moc"
