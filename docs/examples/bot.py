# A bot for dominoes: it lays doubles early, and then its heaviest tile.
import json
import sys


def rate(action):
    tile = action.get("tile", [])
    return sum(tile) + (10 if len(set(tile)) == 1 else 0)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        answer = {"name": "doubles first"}
    elif message["type"] == "turn":
        ratings = [rate(action) for action in message["legal"]]
        answer = {"id": message["id"], "choice": ratings.index(max(ratings))}
    else:
        continue
    print(json.dumps(answer), flush=True)
