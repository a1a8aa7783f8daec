"""Calls all of turtle, and expects what it gives on a real screen."""
import turtle

screen = turtle.Screen()
screen.setup(600, 400)
screen.title("maze")
screen.update()
assert screen.screensize() == (400, 300)
assert abs(screen.window_width() - 600) < 10 and abs(screen.window_height() - 400) < 10
screen.colormode(255)
screen.bgcolor(0, 0, 255)
assert screen.bgcolor() == (0, 0, 255) and screen.bgpic() == "nopic"
screen.tracer(2, 0)
assert (screen.tracer(), screen.delay(), screen.mode()) == (2, 0, "standard")
screen.tracer(1)
screen.register_shape("kite", ((0, 0), (5, 5), (0, 15), (-5, 5)))
both = turtle.Shape("compound")
both.addcomponent(((0, 0), (1, 1), (2, 0)), "red", "blue")
screen.addshape("both", both)
assert {"kite", "both", "turtle"} <= set(screen.getshapes())

t = turtle.Turtle("kite")
t.speed("slow")
t.forward(30)
t.left(90)
t.backward(-40)
assert round(abs(t.pos())) == 50 and round(t.distance(0, 0)) == 50 and t.heading() == 90
assert [round(part) for part in t.pos() - turtle.Vec2D(10, 10)] == [20, 30]
assert t.towards(30, 0) == 270 and t.speed() == 3
t.right(45)
t.undo()
t.undo()
assert (t.xcor(), t.ycor(), t.heading()) == (30, 0, 90)
t.circle(10, 180)
assert (round(t.xcor()), round(t.ycor()), round(t.heading())) == (10, 0, 270)
t.radians()
t.degrees(400)
assert round(t.heading()) == 300
t.degrees()
t.home()
t.begin_poly()
t.begin_fill()
t.setx(5)
t.sety(6)
assert t.filling()
t.end_fill()
t.end_poly()
assert t.get_poly() == ((0, 0), (5, 0), (5, 6))
t.color("red", (0, 255, 0))
t.pensize(3)
t.penup()
t.hideturtle()
assert t.color() == ("red", (0, 255, 0)) and t.pen()["pensize"] == t.width() == 3
assert not t.isdown() and not t.isvisible() and t.shape() == "kite"
t.shapesize(2, 3)
t.shearfactor(0.5)
t.tilt(30)
assert t.shapesize() == (2, 3, 1) and round(t.tiltangle()) == 30 and len(t.get_shapepoly()) == 4
assert t.resizemode() == "user" and len(t.shapetransform()) == 4
first, second = t.stamp(), t.stamp()
assert first != second
t.clearstamp(first)
t.shape("both")
t.stamp()
t.clearstamps()
t.dot(5, "blue")
t.write("here", align="center", font=("Arial", 8))
twin = t.clone()
twin.setheading(180)
twin.fd(5)
assert round(twin.xcor()) == 0 and t.xcor() == 5 and screen.turtles() == [t, twin]
assert t.getscreen() is screen and t.getturtle() is t
for listen in (t.onclick, t.onrelease, t.ondrag, screen.onclick):
    listen(print)
screen.onkey(print, "Up")
screen.onkeypress(print)
screen.listen()
while t.undobufferentries():
    t.undo()
t.setundobuffer(5)
t.reset()
assert t.pos() == (0, 0) and t.isdown()
screen.setworldcoordinates(0, 0, 10, 10)
assert screen.mode() == "world"
canvas = screen.getcanvas()
box = canvas.create_rectangle(1, 2, 3, 4)
canvas.move(box, 10, 20)
assert canvas.coords(box) == [11, 22, 13, 24]
screen.clearscreen()
turtle.goto(3, 4)
assert abs(turtle.position()) == 5

rung = []
screen.ontimer(lambda: (rung.append("late"), screen.bye()), 300)
screen.ontimer(lambda: rung.append("early"), 10)
turtle.done()
assert rung == ["early", "late"]
print("as on a screen")
