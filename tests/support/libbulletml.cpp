// Runs a script on the real libbulletml, in our tick order:
//     driver FILE TICKS RANK RAND TARGET_X TARGET_Y
// It prints the seconds that the last half of the ticks took, and then each bullet's x and y.

#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <memory>
#include <vector>

struct Body {
  double x, y, direction, speed, push_x = 0, push_y = 0;
  bool gone = false;
  std::unique_ptr<BulletMLRunner> runner;
};

static std::vector<std::unique_ptr<Body>> bodies;  // The first is the emitter.
static double rank, fixed_rand, target_x, target_y;
static int tick;

static Body& add(double x, double y, double direction, double speed) {
  return *bodies.emplace_back(new Body{x, y, direction, speed});
}

struct Runner : BulletMLRunner {
  Body& body;
  template <class Source> Runner(Source* source, Body& body) : BulletMLRunner(source), body(body) {}

  double getBulletDirection() override { return body.direction; }
  double getAimDirection() override {
    return std::atan2(target_x - body.x, body.y - target_y) * 180 / M_PI;
  }
  double getBulletSpeed() override { return body.speed; }
  double getBulletSpeedX() override { return body.push_x; }
  double getBulletSpeedY() override { return body.push_y; }
  double getDefaultSpeed() override { return 1; }
  double getRank() override { return rank; }
  double getRand() override { return fixed_rand; }
  int getTurn() override { return tick; }
  void createSimpleBullet(double direction, double speed) override {
    add(body.x, body.y, direction, speed);
  }
  void createBullet(BulletMLState* state, double direction, double speed) override {
    Body& bullet = add(body.x, body.y, direction, speed);
    bullet.runner.reset(new Runner(state, bullet));
  }
  void doVanish() override { body.gone = true; }
  void doChangeDirection(double direction) override { body.direction = direction; }
  void doChangeSpeed(double speed) override { body.speed = speed; }
  void doAccelX(double push) override { body.push_x = push; }
  void doAccelY(double push) override { body.push_y = push; }
};

static void step() {
  for (size_t i = 0, count = bodies.size(); i < count; i++)
    if (bodies[i]->runner && !bodies[i]->gone) bodies[i]->runner->run();
  for (auto& body : bodies) {
    body->x += std::sin(body->direction * M_PI / 180) * body->speed + body->push_x;
    body->y += body->push_y - std::cos(body->direction * M_PI / 180) * body->speed;
  }
}

int main(int, char** words) {
  int ticks = std::atoi(words[2]);
  rank = std::atof(words[3]), fixed_rand = std::atof(words[4]);
  target_x = std::atof(words[5]), target_y = std::atof(words[6]);
  BulletMLParserTinyXML parser(words[1]);  // TinyXML skips a DOCTYPE, and has no network code.
  parser.build();
  Body& emitter = add(0, 0, 180, 0);
  emitter.runner.reset(new Runner(static_cast<BulletMLParser*>(&parser), emitter));

  for (; tick < ticks / 2; tick++) step();
  std::clock_t start = std::clock();
  for (; tick < ticks; tick++) step();
  std::printf("%.9f\n", double(std::clock() - start) / CLOCKS_PER_SEC);
  for (size_t i = 1; i < bodies.size(); i++)
    if (!bodies[i]->gone) std::printf("%.17g %.17g\n", bodies[i]->x, bodies[i]->y);
}
