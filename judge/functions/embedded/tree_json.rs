type Tree = std::rc::Rc<std::cell::RefCell<super::TreeNode>>;

thread_local! {
    static LAST_NODES: std::cell::RefCell<Vec<std::rc::Weak<std::cell::RefCell<super::TreeNode>>>> = Default::default();
}

impl FromJson for Option<Tree> {
    fn from_json(json: Json) -> Self {
        // A number stands for the node of the last tree that has it.
        if let Json::Word(word) = json {
            let has_it = |node: &Tree| node.borrow().val.to_string() == word;
            let found =
                LAST_NODES.with(|last| last.borrow().iter().filter_map(|node| node.upgrade()).find(has_it));
            return found.or_else(|| Self::from_json(Json::List(vec![json])));
        }
        let mut nodes: Vec<Tree> = Vec::new();
        for (place, value) in json.items().into_iter().enumerate() {
            if matches!(value, Json::Word("null")) {
                continue;
            }
            let node = super::TreeNode { val: FromJson::from_json(value), left: None, right: None };
            let node = Tree::new(node.into());
            if place > 0 {
                let parent = &mut *nodes[(place - 1) / 2].borrow_mut();
                *(if place % 2 == 1 { &mut parent.left } else { &mut parent.right }) = Some(node.clone());
            }
            nodes.push(node);
        }
        LAST_NODES.with(|last| last.replace(nodes.iter().map(std::rc::Rc::downgrade).collect()));
        nodes.into_iter().next()
    }
}

impl ToJson for Tree {
    fn write(&self, out: &mut String) {
        let mut waiting = std::collections::VecDeque::from(vec![Some(self.clone())]);
        let mut values = Vec::new();
        while let Some(place) = waiting.pop_front() {
            values.push(place.map(|node| {
                let node = node.borrow();
                waiting.extend(vec![node.left.clone(), node.right.clone()]);
                node.val
            }));
        }
        values.write(out);
    }
}
