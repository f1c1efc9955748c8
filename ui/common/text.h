#pragma once

#include <QString>
#include <QStringList>

#include <string>
#include <string_view>
#include <vector>

namespace oddscope {
class Count;
class Error;
struct Classifier;
struct Message;
struct Network;
struct Probability;
struct Warning;
} // namespace oddscope

namespace oddscope::ui {

QString toQt(std::string_view utf8);
QStringList toQt(const std::vector<std::string>& utf8);
std::string toStd(const QString& text);

/// The core's words in the user's language. Errors and warnings in a file start with their place.
QString translated(const Message& words);
QString translated(const Error& error);
QString translated(const Warning& warning);

/// For any tooltip: keeps `text` from being read as markup, and wraps long lines.
QString plainToolTip(const QString& text);
/// For a menu item, button, tab or group box: keeps '&' from becoming a shortcut.
QString plainMenuText(const QString& text);

/// Numbers for display, in the user's locale.
QString localNumber(double value, int significantDigits = 4);
/// Three decimals, or more where those would round to 0 or 1 a value that is neither.
QString localProbability(double probability);
/// Every digit that it has, and at least two decimals.
QString localThreshold(double threshold);
/// As localProbability(), with more digits where it takes them to see on which side of `rival` the posterior lies.
/// The rival is a threshold or another posterior. Only a tie reads the same as its rival.
QString localPosterior(double posterior, double rival);
/// The posterior of each decision, with enough digits to see which one the classifier's rule takes.
QStringList localPosteriors(const Network& network, const Classifier& classifier,
                            const std::vector<double>& posteriors);
/// With its margin of error, if it was sampled.
QString localEstimate(const Probability& probability);
/// Such as "12.5%" for 0.125. Only exactly 0 and 1 read "0%" and "100%".
QString localPercent(double share);
/// Grouped digits, or a power of ten such as "1.27 × 10³⁰" past `mostDigits` of them.
QString localCount(const Count& count, int mostDigits = 15);
/// Such as "12 ms" or "3.4 s".
QString localSeconds(double seconds);

} // namespace oddscope::ui
